<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>culprit::ComparePage</name>
    <message>
        <source>Also what is the same</source>
        <translation>也显示相同项</translation>
    </message>
    <message>
        <source>Compare two investigations</source>
        <translation>比较两次调查</translation>
    </message>
    <message>
        <source>None chosen</source>
        <translation>未选择</translation>
    </message>
    <message>
        <source>Open %1</source>
        <translation>打开 %1</translation>
    </message>
    <message>
        <source>Choose %1…</source>
        <translation>选择 %1…</translation>
    </message>
    <message>
        <source>Generation</source>
        <translation>代</translation>
    </message>
    <message>
        <source>What &amp;differs</source>
        <translation>差异(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Jaccard fitness</source>
        <translation>Jaccard 适应度(&amp;J)</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>层级</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Functions</source>
        <translation>函数</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>行</translation>
    </message>
    <message>
        <source>S&amp;uspects</source>
        <translation>可疑项(&amp;U)</translation>
    </message>
    <message>
        <source>It cannot be loaded</source>
        <translation>无法加载</translation>
    </message>
    <message>
        <source>%1, investigation %2</source>
        <translation>%1，调查 %2</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%2 中的 %1</translation>
    </message>
    <message>
        <source>Choose A and B.</source>
        <translation>请选择 A 和 B。</translation>
    </message>
    <message>
        <source>Neither has a ranking.</source>
        <translation>两者都没有排名。</translation>
    </message>
    <message>
        <source>Lines cannot be matched between versions of LLVM.</source>
        <translation>不同版本的 LLVM 之间无法对应代码行。</translation>
    </message>
    <message>
        <source>%1, best</source>
        <translation>%1，最佳</translation>
    </message>
    <message>
        <source>%1, mean</source>
        <translation>%1，平均</translation>
    </message>
    <message>
        <source>Neither searched pass sequences, so there are no curves.</source>
        <translation>两者都没有搜索 pass 序列，因此没有曲线。</translation>
    </message>
</context>
<context>
    <name>culprit::EntryList</name>
    <message>
        <source>Filter</source>
        <translation>筛选</translation>
    </message>
    <message>
        <source>The file was left as it is. Nothing can be saved in it.</source>
        <translation>该文件保持原样，无法向其中保存任何内容。</translation>
    </message>
    <message>
        <source>No investigation matches the filter.</source>
        <translation>没有符合筛选条件的调查。</translation>
    </message>
    <message>
        <source>Each investigation is saved as it runs, here or in the terminal, and appears in this list.</source>
        <translation>无论在此处还是在终端中，每次调查都会边运行边保存，并显示在此列表中。</translation>
    </message>
</context>
<context>
    <name>culprit::EntryModel</name>
    <message>
        <source>Crash</source>
        <translation>崩溃</translation>
    </message>
    <message>
        <source>Invalid IR</source>
        <translation>无效 IR</translation>
    </message>
    <message>
        <source>Hang</source>
        <translation>挂起</translation>
    </message>
    <message>
        <source>Out of memory</source>
        <translation>内存耗尽</translation>
    </message>
    <message>
        <source>Wrong code</source>
        <translation>错误代码</translation>
    </message>
    <message>
        <source>ID</source>
        <translation>编号</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Failure</source>
        <translation>故障</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Pass</translation>
    </message>
    <message>
        <source>Leading suspect</source>
        <translation>首要可疑项</translation>
    </message>
    <message>
        <source>When</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>运行中</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>已停止</translation>
    </message>
    <message>
        <source>Interrupted</source>
        <translation>已中断</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>已完成</translation>
    </message>
</context>
<context>
    <name>culprit::FactTree</name>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Failure</source>
        <translation>故障</translation>
    </message>
    <message>
        <source>Totals</source>
        <translation>总计</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Input&apos;s hash</source>
        <translation>输入的哈希</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>Toolchain</source>
        <translation>工具链</translation>
    </message>
    <message>
        <source>LLVM version</source>
        <translation>LLVM 版本</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>构建</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>种子</translation>
    </message>
    <message>
        <source>Oracle</source>
        <translation>判定方式</translation>
    </message>
    <message>
        <source>Reduced first</source>
        <translation>先约简</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>时间上限</translation>
    </message>
    <message>
        <source>Limit on runs</source>
        <translation>运行次数上限</translation>
    </message>
    <message>
        <source>Population</source>
        <translation>种群规模</translation>
    </message>
    <message>
        <source>Crossover</source>
        <translation>交叉概率</translation>
    </message>
    <message>
        <source>Mutation</source>
        <translation>变异概率</translation>
    </message>
    <message>
        <source>Patience</source>
        <translation>容忍代数</translation>
    </message>
    <message>
        <source>Constrained</source>
        <translation>带约束</translation>
    </message>
    <message>
        <source>Genetic</source>
        <translation>遗传搜索</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Guilty pass</source>
        <translation>出错的 pass</translation>
    </message>
    <message>
        <source>Signature</source>
        <translation>特征</translation>
    </message>
    <message>
        <source>IR function</source>
        <translation>IR 函数</translation>
    </message>
    <message>
        <source>Flaky</source>
        <translation>不稳定</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>置信度</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>运行次数</translation>
    </message>
    <message>
        <source>Passing</source>
        <translation>通过</translation>
    </message>
    <message>
        <source>Failing</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>秒数</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>No</source>
        <translation>否</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>低</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>中</translation>
    </message>
    <message>
        <source>High</source>
        <translation>高</translation>
    </message>
    <message>
        <source>The same</source>
        <translation>相同</translation>
    </message>
</context>
<context>
    <name>culprit::PairModel</name>
    <message>
        <source>Suspect</source>
        <translation>可疑项</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Rank A</source>
        <translation>A 排名</translation>
    </message>
    <message>
        <source>Score A</source>
        <translation>A 得分</translation>
    </message>
    <message>
        <source>Rank B</source>
        <translation>B 排名</translation>
    </message>
    <message>
        <source>Score B</source>
        <translation>B 得分</translation>
    </message>
    <message>
        <source>In B</source>
        <translation>在 B 中</translation>
    </message>
    <message>
        <source>Not ranked</source>
        <translation>未入榜</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新出现</translation>
    </message>
    <message>
        <source>▲ up %1</source>
        <translation>▲ 升 %1</translation>
    </message>
    <message>
        <source>▼ down %1</source>
        <translation>▼ 降 %1</translation>
    </message>
</context>
<context>
    <name>culprit::PickDialog</name>
    <message>
        <source>Choose an investigation</source>
        <translation>选择一次调查</translation>
    </message>
    <message>
        <source>&amp;Investigations</source>
        <translation>调查(&amp;I)</translation>
    </message>
    <message>
        <source>From another &amp;file…</source>
        <translation>来自其他文件(&amp;F)…</translation>
    </message>
    <message>
        <source>Open saved investigations</source>
        <translation>打开已保存的调查</translation>
    </message>
    <message>
        <source>Saved investigations (*.%1 *.db);;All files (*)</source>
        <translation>已保存的调查 (*.%1 *.db);;所有文件 (*)</translation>
    </message>
</context>
<context>
    <name>culprit::QueuePage</name>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Fol&amp;der</source>
        <translation>文件夹(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Groups</source>
        <translation>分组(&amp;G)</translation>
    </message>
    <message>
        <source>Queue a folder of reports</source>
        <translation>批量处理报告文件夹</translation>
    </message>
    <message>
        <source>Each report is investigated and saved, and those that fail alike in one place are grouped. A group is a hint, not a proof. You can stop at any time, and go on later without redoing finished files.</source>
        <translation>每份报告都会被调查并保存，在同一位置以相同方式失败的报告归为一组。分组只是提示，并非证明。可以随时停止，之后继续时不会重做已完成的文件。</translation>
    </message>
    <message>
        <source>Choose a folder of reports</source>
        <translation>选择报告文件夹</translation>
    </message>
    <message>
        <source>Investigating %1</source>
        <translation>正在调查 %1</translation>
    </message>
    <message>
        <source>Files done: %1 of %2 · Reproduced: %3 · Groups: %4</source>
        <translation>已完成文件：%1 / %2 · 已复现：%3 · 分组：%4</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
</context>
<context>
    <name>culprit::QueueTree</name>
    <message>
        <source>Report</source>
        <translation>报告</translation>
    </message>
    <message>
        <source>ID</source>
        <translation>编号</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>Not reproduced (%1)</source>
        <translation>未复现（%1）</translation>
    </message>
    <message>
        <source>Not usable (%1)</source>
        <translation>无法使用（%1）</translation>
    </message>
    <message>
        <source>%1 reports seem to show one bug.</source>
        <translation>%1 份报告似乎是同一个缺陷。</translation>
    </message>
    <message>
        <source>It matches the older investigation %1.</source>
        <translation>与较早的调查 %1 相符。</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%2 中的%1</translation>
    </message>
    <message>
        <source>Older: %1</source>
        <translation>较早：%1</translation>
    </message>
</context>
<context>
    <name>culprit::RecentList</name>
    <message>
        <source>Rece&amp;nt investigations</source>
        <translation>最近的调查(&amp;N)</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>Select two, with Ctrl or Shift, to see them side by side</source>
        <translation>按住 Ctrl 或 Shift 选择两项，即可并排查看</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>删除…</translation>
    </message>
    <message>
        <source>Delete the investigation of %1, with its notes? This cannot be undone.</source>
        <translation>要删除对 %1 的调查及其笔记吗？此操作无法撤销。</translation>
    </message>
    <message>
        <source>Delete these %1 investigations, with their notes? This cannot be undone.</source>
        <translation>要删除这 %1 次调查及其笔记吗？此操作无法撤销。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
</context>
<context>
    <name>culprit::StartPage</name>
    <message>
        <source>Paste an issue, a crash log, or IR with its opt command. Culprit finds the code and the command in it. You can also drop a file or a folder here.</source>
        <translation>粘贴 issue、崩溃日志，或带有 opt 命令的 IR。Culprit 会从中找出代码和命令。也可以把文件或文件夹拖到这里。</translation>
    </message>
    <message>
        <source>Investigate</source>
        <translation>开始调查</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>打开文件…</translation>
    </message>
    <message>
        <source>Queue a folder of reports…</source>
        <translation>批量处理报告文件夹…</translation>
    </message>
    <message>
        <source>Find where in LLVM an optimizer bug lives</source>
        <translation>找出优化器缺陷在 LLVM 中的位置</translation>
    </message>
    <message>
        <source>&amp;Bug report</source>
        <translation>缺陷报告(&amp;B)</translation>
    </message>
    <message>
        <source>New here?</source>
        <translation>初次使用？</translation>
    </message>
    <message>
        <source>Take the guided tour</source>
        <translation>开始导览</translation>
    </message>
    <message>
        <source>Recorded searches, explained step by step. It needs no set-up.</source>
        <translation>逐步讲解录制好的搜索过程，无需任何准备。</translation>
    </message>
    <message>
        <source>Or try a real LLVM 19 bug</source>
        <translation>或者试试 LLVM 19 的真实缺陷</translation>
    </message>
    <message>
        <source>Set up now…</source>
        <translation>立即准备…</translation>
    </message>
    <message>
        <source>Open an input or a saved investigation</source>
        <translation>打开输入或已保存的调查</translation>
    </message>
    <message>
        <source>IR, C, C++, reports and investigations (%1);;All files (*)</source>
        <translation>IR、C、C++、报告和调查 (%1);;所有文件 (*)</translation>
    </message>
    <message>
        <source>The first search builds an instrumented LLVM, once. That takes 5 to 10 minutes on two cores.</source>
        <translation>首次搜索会构建插桩的 LLVM，只需一次。双核机器上需要 5 到 10 分钟。</translation>
    </message>
</context>
</TS>
