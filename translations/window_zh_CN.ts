<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>culprit::EvidencePane</name>
    <message>
        <source>Wh&amp;y</source>
        <translation>依据(&amp;Y)</translation>
    </message>
    <message>
        <source>Select a suspect to see the evidence against it.</source>
        <translation>选择一个可疑项以查看其依据。</translation>
    </message>
    <message>
        <source>One of %1 that tie: the evidence does not tell them apart.</source>
        <translation>共 %1 项并列，现有证据无法区分它们。</translation>
    </message>
    <message>
        <source>Line %1 ran in %2 of %3 failing runs and %4 of %5 passing runs.</source>
        <translation>%3 次失败运行中有 %2 次、%5 次通过运行中有 %4 次执行了第 %1 行。</translation>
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
    <name>culprit::ExportDialog</name>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>保存(&amp;S)…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation>格式(&amp;F)</translation>
    </message>
</context>
<context>
    <name>culprit::FailingSequencePane</name>
    <message>
        <source>Failing se&amp;quence</source>
        <translation>失败序列(&amp;Q)</translation>
    </message>
    <message>
        <source>%1 (guilty)</source>
        <translation>%1（出错）</translation>
    </message>
</context>
<context>
    <name>culprit::FailurePane</name>
    <message>
        <source>&amp;What failed</source>
        <translation>故障(&amp;W)</translation>
    </message>
    <message>
        <source>Reproducing the failure…</source>
        <translation>正在复现故障…</translation>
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
        <source>Signature:</source>
        <translation>特征：</translation>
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
    <message>
        <source>Stack at the guilty edit</source>
        <translation>做出错误修改时的调用栈</translation>
    </message>
</context>
<context>
    <name>culprit::FitnessPane</name>
    <message>
        <source>&amp;Jaccard fitness</source>
        <translation>Jaccard 适应度(&amp;J)</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>最佳</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>平均</translation>
    </message>
    <message>
        <source>How much of the compiler&apos;s code a passing sequence shares with the failing run. In the mean, a sequence that does not pass counts 0.</source>
        <translation>通过序列与失败运行所执行的编译器代码的重合程度。计算平均值时，未通过的序列记为 0。</translation>
    </message>
    <message>
        <source>Generation %1: best %2, mean %3</source>
        <translation>第 %1 代：最佳 %2，平均 %3</translation>
    </message>
</context>
<context>
    <name>culprit::HeatLegend</name>
    <message>
        <source>Line score: 0</source>
        <translation>行得分：0</translation>
    </message>
    <message>
        <source>Heat legend</source>
        <translation>热度图例</translation>
    </message>
    <message>
        <source>The stronger the colour, the more suspect the line. A line without colour is not ranked.</source>
        <translation>颜色越浓，该行越可疑。没有颜色的行未参与排名。</translation>
    </message>
</context>
<context>
    <name>culprit::MainWindow</name>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Examples</source>
        <translation>示例(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Search</source>
        <translation>搜索(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>开始(&amp;S)</translation>
    </message>
    <message>
        <source>S&amp;top</source>
        <translation>停止(&amp;T)</translation>
    </message>
    <message>
        <source>Open an input that fails</source>
        <translation>打开触发故障的输入</translation>
    </message>
    <message>
        <source>%1 · %2 compiler runs in %3 s · %4 passing, %5 failing</source>
        <translation>%1 · %3 秒内运行编译器 %2 次 · %4 次通过，%5 次失败</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>就绪</translation>
    </message>
    <message>
        <source>Setting up</source>
        <translation>正在准备</translation>
    </message>
    <message>
        <source>Searching</source>
        <translation>正在搜索</translation>
    </message>
    <message>
        <source>Stopping</source>
        <translation>正在停止</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>已停止</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>出错</translation>
    </message>
    <message>
        <source>&amp;Paste report</source>
        <translation>粘贴报告(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Result</source>
        <translation>结果(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Correct…</source>
        <translation>更正(&amp;C)…</translation>
    </message>
    <message>
        <source>See and edit what was taken from the report</source>
        <translation>查看并编辑从报告中提取的内容</translation>
    </message>
    <message>
        <source>&amp;Reduce</source>
        <translation>约简(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Pipeline…</source>
        <translation>流水线(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>导出(&amp;E)…</translation>
    </message>
    <message>
        <source>IR, C, C++ and reports (*.ll *.bc *.c *.cc *.cpp *.cxx *.md *.txt *.sh);;All files (*)</source>
        <translation>IR、C、C++ 和报告 (*.ll *.bc *.c *.cc *.cpp *.cxx *.md *.txt *.sh);;所有文件 (*)</translation>
    </message>
</context>
<context>
    <name>culprit::NoticePage</name>
    <message>
        <source>Notice</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Set-up progress</source>
        <translation>准备进度</translation>
    </message>
    <message>
        <source>Building an instrumented LLVM</source>
        <translation>正在构建插桩的 LLVM</translation>
    </message>
    <message>
        <source>This is done once. If you stop, it resumes from here next time.</source>
        <translation>只需构建一次。如果中途停止，下次会从此处继续。</translation>
    </message>
    <message>
        <source>This input cannot be used</source>
        <translation>无法使用此输入</translation>
    </message>
    <message>
        <source>Culprit or its toolchain failed</source>
        <translation>Culprit 或其工具链出错</translation>
    </message>
    <message>
        <source>Stopped before the failure was reproduced</source>
        <translation>已在复现故障之前停止</translation>
    </message>
    <message>
        <source>About %1 s left</source>
        <translation>约剩 %1 秒</translation>
    </message>
    <message>
        <source>About %1 min left</source>
        <translation>约剩 %1 分钟</translation>
    </message>
    <message>
        <source>Nothing to localize</source>
        <translation>没有可定位的故障</translation>
    </message>
</context>
<context>
    <name>culprit::PassingSequencesPane</name>
    <message>
        <source>&amp;Passing sequences</source>
        <translation>通过序列(&amp;P)</translation>
    </message>
    <message>
        <source>None yet.</source>
        <translation>暂无。</translation>
    </message>
    <message>
        <source>No sequences were searched.</source>
        <translation>未搜索序列。</translation>
    </message>
    <message>
        <source>No sequence that holds all the failing passes was found to pass.</source>
        <translation>未找到包含失败序列全部 pass 且能通过的序列。</translation>
    </message>
</context>
<context>
    <name>culprit::PipelineDialog</name>
    <message>
        <source>&amp;Show passes that change nothing</source>
        <translation>显示未作改动的 pass(&amp;S)</translation>
    </message>
    <message>
        <source>Running the passes again…</source>
        <translation>正在重新运行各个 pass…</translation>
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
        <source>Change to the IR</source>
        <translation>对 IR 的改动</translation>
    </message>
    <message>
        <source>The guilty pass&apos;s debug output</source>
        <translation>出错的 pass 的调试输出</translation>
    </message>
    <message>
        <source>%1 (guilty)</source>
        <translation>%1（出错）</translation>
    </message>
    <message>
        <source>The pass failed on this IR:</source>
        <translation>该 pass 在以下 IR 上失败：</translation>
    </message>
    <message>
        <source>The pass changed nothing.</source>
        <translation>该 pass 未作任何改动。</translation>
    </message>
</context>
<context>
    <name>culprit::ReadingDialog</name>
    <message>
        <source>What was taken from the report</source>
        <translation>从报告中提取的内容</translation>
    </message>
    <message>
        <source>Search again</source>
        <translation>重新搜索</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>&amp;Arguments</source>
        <translation>参数(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Code</source>
        <translation>代码(&amp;C)</translation>
    </message>
</context>
<context>
    <name>culprit::RequestBar</name>
    <message>
        <source>&amp;Input</source>
        <translation>输入(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Arguments</source>
        <translation>参数(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Method</source>
        <translation>方法(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Oracle</source>
        <translation>判定方式(&amp;O)</translation>
    </message>
    <message>
        <source>See&amp;d</source>
        <translation>种子(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Budget</source>
        <translation>时间预算(&amp;B)</translation>
    </message>
    <message>
        <source>For opt or clang, such as -passes=sroa,gvn or -O2. Only double quotes group words.</source>
        <translation>opt 或 clang 的参数，如 -passes=sroa,gvn 或 -O2。引号只能用双引号。</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Compiler failure</source>
        <translation>编译器故障</translation>
    </message>
    <message>
        <source>Run the program</source>
        <translation>运行程序</translation>
    </message>
    <message>
        <source>Check refinement</source>
        <translation>检查精化关系</translation>
    </message>
    <message>
        <source>My script</source>
        <translation>自定义脚本</translation>
    </message>
    <message>
        <source>Oracle script</source>
        <translation>判定脚本</translation>
    </message>
    <message>
        <source>Path of a script that exits 0 when the bug is present</source>
        <translation>脚本路径；缺陷存在时脚本应以 0 退出</translation>
    </message>
    <message>
        <source> s</source>
        <translation> 秒</translation>
    </message>
    <message>
        <source>A .ll, .bc, C or C++ file, or a report</source>
        <translation>.ll、.bc、C 或 C++ 文件，或缺陷报告</translation>
    </message>
</context>
<context>
    <name>culprit::SequenceModel</name>
    <message>
        <source>Fitness</source>
        <translation>适应度</translation>
    </message>
    <message>
        <source>Gen.</source>
        <translation>代</translation>
    </message>
    <message>
        <source>Passes (+ inserted, ↔ moved)</source>
        <translation>Pass（+ 插入，↔ 移动）</translation>
    </message>
    <message>
        <source>(%1 kept)</source>
        <translation>（%1 个未变）</translation>
    </message>
</context>
<context>
    <name>culprit::SourcePane</name>
    <message>
        <source>Sour&amp;ce</source>
        <translation>源代码(&amp;C)</translation>
    </message>
    <message>
        <source>Select a suspect or a stack frame.</source>
        <translation>请选择一个可疑项或栈帧。</translation>
    </message>
</context>
<context>
    <name>culprit::SuspectModel</name>
    <message>
        <source>Rank</source>
        <translation>排名</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Suspect</source>
        <translation>可疑项</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>行</translation>
    </message>
</context>
<context>
    <name>culprit::SuspectsPane</name>
    <message>
        <source>S&amp;uspects</source>
        <translation>可疑项(&amp;U)</translation>
    </message>
    <message>
        <source>Kind of suspect</source>
        <translation>可疑项类别</translation>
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
        <source>Suspects appear once there is evidence.</source>
        <translation>获得证据后将显示可疑项。</translation>
    </message>
    <message>
        <source>There is no evidence to rank by.</source>
        <translation>没有可用于排名的证据。</translation>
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
<context>
    <name>culprit::WelcomePage</name>
    <message>
        <source>Find where in LLVM an optimizer bug lives</source>
        <translation>定位优化器缺陷在 LLVM 中的位置</translation>
    </message>
    <message>
        <source>Open or drop a file, give the arguments with which it fails, and press Start. A bug report needs no arguments: paste or drop it. Or try one of these real LLVM 19 bugs:</source>
        <translation>打开或拖入文件，填写触发故障的参数，然后点击“开始”。缺陷报告无需参数，粘贴或拖入即可。也可以试试下列真实的 LLVM 19 缺陷：</translation>
    </message>
</context>
<context>
    <name>main</name>
    <message>
        <source>Shows where in LLVM an optimizer bug lives.</source>
        <translation>显示优化器缺陷在 LLVM 中的位置。</translation>
    </message>
    <message>
        <source>Start the bundled example named in place of FILE, or the first one.</source>
        <translation>运行在 FILE 处指定名称的内置示例；未指定时运行第一个。</translation>
    </message>
    <message>
        <source>The input to open.</source>
        <translation>要打开的输入。</translation>
    </message>
    <message>
        <source>Arguments for opt or clang. With them, the search starts at once.</source>
        <translation>opt 或 clang 的参数。给出参数时立即开始搜索。</translation>
    </message>
</context>
</TS>
