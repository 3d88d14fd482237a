<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Formulas</name>
    <message>
        <source>Jaccard</source>
        <translation>Jaccard</translation>
    </message>
    <message>
        <source>statements of LLVM that both this run and the failing one executed</source>
        <translation>条 LLVM 语句被本次运行和失败运行共同执行</translation>
    </message>
    <message>
        <source>statements that either executed</source>
        <translation>条语句被两者中至少一个执行</translation>
    </message>
    <message>
        <source>failing run, the original, executed this line</source>
        <translation>次失败运行（即原始运行）执行了此行</translation>
    </message>
    <message>
        <source>passing runs (ep) executed it too</source>
        <translation>次通过运行（ep）也执行了它</translation>
    </message>
    <message>
        <source>Mean of Ochiai</source>
        <translation>Ochiai 平均值</translation>
    </message>
    <message>
        <source>statements in it were executed by the failing run</source>
        <translation>条其中的语句被失败运行执行</translation>
    </message>
    <message>
        <source>is the sum of their scores. Each is 1 / √(1 + ep), where ep passing runs executed it too</source>
        <translation>是这些语句的得分之和。每条得分为 1 / √(1 + ep)，ep 是同样执行了它的通过运行数</translation>
    </message>
    <message>
        <source>its function is on the stack</source>
        <translation>其函数在调用栈上</translation>
    </message>
    <message>
        <source>its function made the offending edit</source>
        <translation>其函数做出了有问题的修改</translation>
    </message>
    <message>
        <source>forcing the condition the other way cures the failure</source>
        <translation>强制该条件取相反值后，失败消失</translation>
    </message>
    <message>
        <source>for LLVM's regression tests that execute it</source>
        <translation>来自执行了它的 LLVM 回归测试</translation>
    </message>
    <message>
        <source>for the failing runs that skip it</source>
        <translation>来自跳过了它的失败运行</translation>
    </message>
    <message>
        <source>for the passing runs that execute it</source>
        <translation>来自执行了它的通过运行</translation>
    </message>
    <message>
        <source>for the distance of the nearest passing run that skips it</source>
        <translation>来自跳过了它的最近通过运行的距离</translation>
    </message>
    <message>
        <source>it is in the IR's own classes</source>
        <translation>它位于 IR 自身的类中</translation>
    </message>
    <message>
        <source>the weight of the most suspicious probe, on line %1</source>
        <translation>最可疑探针（第 %1 行）的权重</translation>
    </message>
    <message>
        <source>the weight of its other probes (%1)</source>
        <translation>其余探针（%1 个）的权重</translation>
    </message>
    <message>
        <source>the weight of all suspects together</source>
        <translation>全部可疑位置的总权重</translation>
    </message>
    <message>
        <source>Share of the weight</source>
        <translation>权重占比</translation>
    </message>
</context>
<context>
    <name>culprit::Chart</name>
    <message>
        <source>Export as &amp;PNG…</source>
        <translation>导出为 PNG(&amp;P)…</translation>
    </message>
    <message>
        <source>Export as &amp;SVG…</source>
        <translation>导出为 SVG(&amp;S)…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Export the chart</source>
        <translation>导出图表</translation>
    </message>
</context>
</TS>
