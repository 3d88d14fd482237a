<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Examples</name>
    <message>
        <source>A crash that needs several passes</source>
        <translation>需要多个 pass 才触发的崩溃</translation>
    </message>
    <message>
        <source>Simplifying an induction variable crashes only after other passes have prepared the loop. Watch the genetic search close in on the failing sequence.</source>
        <translation>只有其他 pass 先整理好循环，归纳变量化简才会崩溃。可以观察遗传搜索如何逼近失败序列。</translation>
    </message>
    <message>
        <source>A crash in one pass</source>
        <translation>单个 pass 中的崩溃</translation>
    </message>
    <message>
        <source>GVN trips an assertion when it tries to split an edge of a computed goto.</source>
        <translation>GVN 试图拆分计算跳转的一条边时触发断言。</translation>
    </message>
    <message>
        <source>Wrong code in an IR function</source>
        <translation>IR 函数中的错误代码</translation>
    </message>
    <message>
        <source>InstCombine gives a remainder the wrong sign. There is no main, so the function is run on chosen arguments.</source>
        <translation>InstCombine 算错了余数的符号。输入没有 main，因此用选定的实参运行该函数。</translation>
    </message>
    <message>
        <source>Wrong output from a C program</source>
        <translation>C 程序输出错误</translation>
    </message>
    <message>
        <source>A short loop prints 2, but 3 once its induction variable is simplified.</source>
        <translation>一个简短的循环本应输出 2，归纳变量化简后却输出 3。</translation>
    </message>
    <message>
        <source>Invalid IR</source>
        <translation>无效 IR</translation>
    </message>
    <message>
        <source>Loop interchange leaves a value that is used before it is defined.</source>
        <translation>循环交换留下了一个先使用后定义的值。</translation>
    </message>
    <message>
        <source>A hang</source>
        <translation>挂起</translation>
    </message>
    <message>
        <source>Two InstCombine rewrites undo each other for ever.</source>
        <translation>InstCombine 的两条改写规则无休止地相互撤销。</translation>
    </message>
</context>
</TS>
