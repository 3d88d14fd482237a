<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Spans</name>
    <message>
        <source>(%1 more lines)</source>
        <translation>（另有 %1 行）</translation>
    </message>
    <message>
        <source>(%1 kept)</source>
        <translation>（%1 个未变）</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>Line %1 ran in %2 of %3 failing runs and %4 of %5 passing runs.</source>
        <translation>%3 次失败运行中有 %2 次、%5 次通过运行中有 %4 次执行了第 %1 行。</translation>
    </message>
</context>
<context>
    <name>culprit::EvidencePane</name>
    <message>
        <source>Why</source>
        <translation>依据</translation>
    </message>
    <message>
        <source>The evidence against the selected suspect appears here.</source>
        <translation>此处显示所选可疑项的依据。</translation>
    </message>
    <message>
        <source>You ruled this out.</source>
        <translation>你已排除此项。</translation>
    </message>
    <message>
        <source>Your note:</source>
        <translation>你的笔记：</translation>
    </message>
    <message>
        <source>One of %1 lines that tie: the evidence does not tell them apart.</source>
        <translation>共 %1 行并列，现有证据无法区分它们。</translation>
    </message>
    <message>
        <source>One of %1 that tie: the evidence does not tell them apart.</source>
        <translation>共 %1 项并列，现有证据无法区分它们。</translation>
    </message>
    <message>
        <source>Nearest passing run</source>
        <translation>最接近的通过运行</translation>
    </message>
    <message>
        <source>It passes %1.</source>
        <translation>通过条件：%1。</translation>
    </message>
    <message>
        <source>Lines it skips:</source>
        <translation>它跳过的行：</translation>
    </message>
</context>
<context>
    <name>culprit::FailingSequencePane</name>
    <message>
        <source>Failing sequence</source>
        <translation>失败序列</translation>
    </message>
    <message>
        <source>The passes that the failing run makes appear here.</source>
        <translation>此处显示失败运行所执行的 pass。</translation>
    </message>
    <message>
        <source>%1 (guilty)</source>
        <translation>%1（出错）</translation>
    </message>
</context>
<context>
    <name>culprit::FailurePane</name>
    <message>
        <source>What failed</source>
        <translation>故障</translation>
    </message>
    <message>
        <source>Reproducing the failure…</source>
        <translation>正在复现故障…</translation>
    </message>
    <message>
        <source>No failure has been reproduced.</source>
        <translation>尚未复现任何故障。</translation>
    </message>
    <message>
        <source>on %1</source>
        <translation>处理 %1 时</translation>
    </message>
    <message>
        <source>Flaky: it did not fail this way on every rerun.</source>
        <translation>不稳定：并非每次重新运行都以这种方式失败。</translation>
    </message>
    <message>
        <source>Stack at the guilty edit</source>
        <translation>做出错误修改时的调用栈</translation>
    </message>
    <message>
        <source>Stack, innermost first</source>
        <translation>调用栈（由内向外）</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>日志</translation>
    </message>
    <message>
        <source>Behaviour of %1</source>
        <translation>%1 的行为</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>预期</translation>
    </message>
    <message>
        <source>Actual</source>
        <translation>实际</translation>
    </message>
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
        <source>Memory blow-up</source>
        <translation>内存暴涨</translation>
    </message>
    <message>
        <source>Wrong code</source>
        <translation>错误代码</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%2：%1</translation>
    </message>
</context>
<context>
    <name>culprit::FindBar</name>
    <message>
        <source>Find</source>
        <translation>查找</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>上一个</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一个</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>未找到</translation>
    </message>
</context>
<context>
    <name>culprit::HeatLegend</name>
    <message>
        <source>✗ failing ✓ passing runs   Score 0</source>
        <translation>✗ 失败 ✓ 通过的运行   得分 0</translation>
    </message>
    <message>
        <source>Heat legend</source>
        <translation>热度图例</translation>
    </message>
    <message>
        <source>The stronger the colour, the more suspect the line. A line without colour is not ranked.
The margin has its score, and how many failing (✗) and passing (✓) runs executed it.</source>
        <translation>颜色越浓，该行越可疑。没有颜色的行未参与排名。
页边显示该行的得分，以及执行过它的失败（✗）和通过（✓）运行的次数。</translation>
    </message>
</context>
<context>
    <name>culprit::HeatStrip</name>
    <message>
        <source>Overview of the file</source>
        <translation>文件概览</translation>
    </message>
    <message>
        <source>The whole file. The longer a mark, the more suspect the line. Click to go there.</source>
        <translation>整个文件。标记越长，该行越可疑。单击即可跳转。</translation>
    </message>
</context>
<context>
    <name>culprit::IrComparison</name>
    <message>
        <source>IR before the pass</source>
        <translation>pass 运行前的 IR</translation>
    </message>
    <message>
        <source>IR after the pass</source>
        <translation>pass 运行后的 IR</translation>
    </message>
    <message>
        <source>After</source>
        <translation>之后</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>之前</translation>
    </message>
    <message>
        <source>Change %1 of %2</source>
        <translation>第 %1 处改动，共 %2 处</translation>
    </message>
</context>
<context>
    <name>culprit::IrPane</name>
    <message>
        <source>IR</source>
        <translation>IR</translation>
    </message>
    <message>
        <source>Which IR to show</source>
        <translation>要显示的 IR</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Reproducer</source>
        <translation>复现用例</translation>
    </message>
    <message>
        <source>Before and after</source>
        <translation>前后对比</translation>
    </message>
    <message>
        <source>The guilty pass alone on the IR that it was given, if that fails too</source>
        <translation>只在出错的 pass 收到的 IR 上运行该 pass（前提是这样也会失败）</translation>
    </message>
    <message>
        <source>The IR appears once the guilty pass is known.</source>
        <translation>找到出错的 pass 后将显示 IR。</translation>
    </message>
    <message>
        <source>Next view of the IR</source>
        <translation>下一个 IR 视图</translation>
    </message>
    <message>
        <source>Find in the IR</source>
        <translation>在 IR 中查找</translation>
    </message>
    <message>
        <source>Next change to the IR</source>
        <translation>IR 的下一处改动</translation>
    </message>
    <message>
        <source>Previous change to the IR</source>
        <translation>IR 的上一处改动</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>正在比较…</translation>
    </message>
</context>
<context>
    <name>culprit::NotesPane</name>
    <message>
        <source>Notes</source>
        <translation>笔记</translation>
    </message>
    <message>
        <source>What there are notes on. A tick rules a suspect out.</source>
        <translation>有笔记的对象。勾选即排除该可疑项。</translation>
    </message>
    <message>
        <source>About (ticked: ruled out)</source>
        <translation>对象（勾选：已排除）</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>笔记</translation>
    </message>
    <message>
        <source>Note on the investigation</source>
        <translation>为本次调查写笔记</translation>
    </message>
    <message>
        <source>Notes can be written once a failure has been reproduced.</source>
        <translation>复现故障后即可写笔记。</translation>
    </message>
    <message>
        <source>%1: write a note. This is a recording, so it is not saved.</source>
        <translation>%1：写下笔记。这是录制的结果，笔记不会保存。</translation>
    </message>
    <message>
        <source>%1: write a note. It is saved as you type.</source>
        <translation>%1：写下笔记，输入时即自动保存。</translation>
    </message>
    <message>
        <source>This investigation</source>
        <translation>本次调查</translation>
    </message>
</context>
<context>
    <name>culprit::PipelineDialog</name>
    <message>
        <source>&amp;Show passes that change nothing</source>
        <translation>显示未作改动的 pass(&amp;S)</translation>
    </message>
    <message>
        <source>Pipeline</source>
        <translation>流水线</translation>
    </message>
    <message>
        <source>Passes in the order they ran</source>
        <translation>按运行顺序排列的 pass</translation>
    </message>
    <message>
        <source>The guilty pass's debug output</source>
        <translation>出错的 pass 的调试输出</translation>
    </message>
    <message>
        <source>Running the passes again…</source>
        <translation>正在重新运行各个 pass…</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>查找</translation>
    </message>
    <message>
        <source>Previous change</source>
        <translation>上一处改动</translation>
    </message>
    <message>
        <source>Next change</source>
        <translation>下一处改动</translation>
    </message>
    <message>
        <source>Select a pass.</source>
        <translation>请选择一个 pass。</translation>
    </message>
    <message>
        <source>%1 (guilty)</source>
        <translation>%1（出错）</translation>
    </message>
    <message>
        <source>The pass failed on the IR at the left.</source>
        <translation>该 pass 在处理左侧的 IR 时失败。</translation>
    </message>
    <message>
        <source>The pass changed nothing.</source>
        <translation>该 pass 未作任何改动。</translation>
    </message>
</context>
<context>
    <name>culprit::RunModel</name>
    <message>
        <source>Passes</source>
        <translation>通过</translation>
    </message>
    <message>
        <source>Fails alike</source>
        <translation>同样失败</translation>
    </message>
    <message>
        <source>Fails otherwise</source>
        <translation>其他失败</translation>
    </message>
    <message>
        <source>Undecided</source>
        <translation>未定</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>Similarity</source>
        <translation>相似度</translation>
    </message>
    <message>
        <source>Change (+ inserted, ↔ moved, − removed)</source>
        <translation>改动（+ 插入，↔ 移动，− 删除）</translation>
    </message>
</context>
<context>
    <name>culprit::RunsPane</name>
    <message>
        <source>Runs</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Verdict of the runs to list</source>
        <translation>按结论筛选运行</translation>
    </message>
    <message>
        <source>Any verdict</source>
        <translation>所有结论</translation>
    </message>
    <message>
        <source>Kind of the runs to list</source>
        <translation>按类别筛选运行</translation>
    </message>
    <message>
        <source>Any kind</source>
        <translation>所有类别</translation>
    </message>
    <message>
        <source>Sequences</source>
        <translation>序列</translation>
    </message>
    <message>
        <source>Programs</source>
        <translation>程序</translation>
    </message>
    <message>
        <source>Forced branches</source>
        <translation>强制分支</translation>
    </message>
    <message>
        <source>How the selected run differs from the failing one</source>
        <translation>所选运行与失败运行的差异</translation>
    </message>
    <message>
        <source>Runs with the next verdict</source>
        <translation>显示下一种结论的运行</translation>
    </message>
    <message>
        <source>Runs of the next kind</source>
        <translation>显示下一类运行</translation>
    </message>
    <message>
        <source>Copy the run's passes or program</source>
        <translation>复制该运行的 pass 序列或程序</translation>
    </message>
    <message>
        <source>%L1 of %L2 runs</source>
        <translation>%L1 次运行，共 %L2 次</translation>
    </message>
    <message>
        <source>%L1 of the %L2 fittest sequences</source>
        <translation>%L1 个序列，共 %L2 个适应度最高的序列</translation>
    </message>
    <message>
        <source>No run has this verdict and kind.</source>
        <translation>没有符合此结论和类别的运行。</translation>
    </message>
    <message>
        <source>Runs appear once the search has begun.</source>
        <translation>搜索开始后将显示各次运行。</translation>
    </message>
    <message>
        <source>This investigation was saved without its runs.</source>
        <translation>保存这项调查时未包含各次运行。</translation>
    </message>
    <message>
        <source>No runs were made.</source>
        <translation>未进行任何运行。</translation>
    </message>
    <message>
        <source>It executed every ranked line that the failing run did.</source>
        <translation>失败运行执行过的参与排名的行，它都执行了。</translation>
    </message>
    <message>
        <source>Lines that only the failing run executed: %L1</source>
        <translation>只有失败运行执行过的行：%L1</translation>
    </message>
    <message>
        <source>(%L1 less suspicious ones)</source>
        <translation>（另有 %L1 行，可疑程度较低）</translation>
    </message>
</context>
<context>
    <name>culprit::SourcePane</name>
    <message>
        <source>Source</source>
        <translation>源码</translation>
    </message>
    <message>
        <source>Last commits to the line</source>
        <translation>最近修改该行的提交</translation>
    </message>
    <message>
        <source>Previous hot line</source>
        <translation>上一个热点行</translation>
    </message>
    <message>
        <source>Next hot line</source>
        <translation>下一个热点行</translation>
    </message>
    <message>
        <source>Find in the source</source>
        <translation>在源码中查找</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>查找</translation>
    </message>
    <message>
        <source>Find next</source>
        <translation>查找下一个</translation>
    </message>
    <message>
        <source>Find previous</source>
        <translation>查找上一个</translation>
    </message>
    <message>
        <source>Open in my editor</source>
        <translation>在我的编辑器中打开</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>编辑器</translation>
    </message>
    <message>
        <source>Choose my editor…</source>
        <translation>选择我的编辑器…</translation>
    </message>
    <message>
        <source>Copy a gdb command that stops at this line</source>
        <translation>复制停在此行的 gdb 命令</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>LLVM's source appears here, at the selected suspect.</source>
        <translation>此处显示所选可疑项所在的 LLVM 源码。</translation>
    </message>
    <message>
        <source>This file was not saved with the investigation.</source>
        <translation>此文件未随调查一起保存。</translation>
    </message>
    <message>
        <source>No suspect is left in this file.</source>
        <translation>此文件中已没有可疑项。</translation>
    </message>
    <message>
        <source>Hot line %1 of %2 in this file, the most suspicious first.</source>
        <translation>此文件的第 %1 个热点行，共 %2 个，按可疑程度排列。</translation>
    </message>
    <message>
        <source>This computer lacks the investigation's toolchain, and so this file.</source>
        <translation>本机没有这项调查的工具链，因此也没有此文件。</translation>
    </message>
    <message>
        <source>Opened %1</source>
        <translation>已打开 %1</translation>
    </message>
    <message>
        <source>Choose another from this pane's context menu.</source>
        <translation>请在此窗格的右键菜单中另选一个。</translation>
    </message>
    <message>
        <source>My editor</source>
        <translation>我的编辑器</translation>
    </message>
    <message>
        <source>The command, with {file} and {line}. Double quotes group words; no shell reads it.</source>
        <translation>命令，可使用 {file} 和 {line}。双引号内的内容算作一个参数；命令不经过 shell。</translation>
    </message>
    <message>
        <source>Preparing the gdb command…</source>
        <translation>正在准备 gdb 命令…</translation>
    </message>
    <message>
        <source>Copied a gdb command that stops at %1. Paste it into a terminal.</source>
        <translation>已复制停在 %1 的 gdb 命令，请粘贴到终端中。</translation>
    </message>
    <message>
        <source>Copied a gdb command for %1. The line is not ranked, so the run may never reach it.</source>
        <translation>已复制针对 %1 的 gdb 命令。该行未参与排名，运行可能不会到达那里。</translation>
    </message>
    <message>
        <source>Asking git about line %1…</source>
        <translation>正在向 git 查询第 %1 行…</translation>
    </message>
    <message>
        <source>No commit holds line %1 as it is here.</source>
        <translation>没有哪个提交包含与此处一致的第 %1 行。</translation>
    </message>
</context>
<context>
    <name>culprit::SuspectModel</name>
    <message>
        <source>Ruled out</source>
        <translation>已排除</translation>
    </message>
    <message>
        <source>Suspect</source>
        <translation>可疑项</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>排名</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>行</translation>
    </message>
    <message>
        <source>%1 more lines</source>
        <translation>另有 %1 行</translation>
    </message>
    <message>
        <source>%1 more functions</source>
        <translation>另有 %1 个函数</translation>
    </message>
    <message>
        <source>%1 more files</source>
        <translation>另有 %1 个文件</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>Files, functions and lines are each ranked among their own kind.</source>
        <translation>文件、函数和行各自分别排名。</translation>
    </message>
</context>
<context>
    <name>culprit::SuspectsPane</name>
    <message>
        <source>Suspects</source>
        <translation>可疑项</translation>
    </message>
    <message>
        <source>Filter by file or function</source>
        <translation>按文件或函数筛选</translation>
    </message>
    <message>
        <source>Arrangement of the suspects</source>
        <translation>可疑项的排列方式</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>树形</translation>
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
        <source>Suspects as a tree</source>
        <translation>以树形显示可疑项</translation>
    </message>
    <message>
        <source>Functions by rank</source>
        <translation>按排名列出函数</translation>
    </message>
    <message>
        <source>Lines by rank</source>
        <translation>按排名列出行</translation>
    </message>
    <message>
        <source>Filter suspects</source>
        <translation>筛选可疑项</translation>
    </message>
    <message>
        <source>Sort suspects by name or rank</source>
        <translation>按名称或排名排列可疑项</translation>
    </message>
    <message>
        <source>Copy the suspect's place</source>
        <translation>复制可疑项的位置</translation>
    </message>
    <message>
        <source>Rule out</source>
        <translation>排除</translation>
    </message>
    <message>
        <source>Note on the suspect</source>
        <translation>为可疑项写笔记</translation>
    </message>
    <message>
        <source>No suspect matches the filter.</source>
        <translation>没有符合筛选条件的可疑项。</translation>
    </message>
    <message>
        <source>Suspects appear once there is evidence.</source>
        <translation>获得证据后将显示可疑项。</translation>
    </message>
    <message>
        <source>There is no evidence to rank by.</source>
        <translation>没有可用于排名的证据。</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Confidence: low</source>
        <translation>置信度：低</translation>
    </message>
    <message>
        <source>Confidence: medium</source>
        <translation>置信度：中</translation>
    </message>
    <message>
        <source>Confidence: high</source>
        <translation>置信度：高</translation>
    </message>
</context>
</TS>
