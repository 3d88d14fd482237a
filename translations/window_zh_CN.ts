<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Stages</name>
    <message>
        <source>Reproducing the failure</source>
        <translation>正在复现故障</translation>
    </message>
    <message>
        <source>Reducing the input</source>
        <translation>正在约简输入</translation>
    </message>
    <message>
        <source>Finding the guilty pass</source>
        <translation>正在查找出错的 pass</translation>
    </message>
    <message>
        <source>Tracing the guilty pass</source>
        <translation>正在跟踪出错的 pass</translation>
    </message>
    <message>
        <source>Searching for runs that pass</source>
        <translation>正在搜索能通过的运行</translation>
    </message>
</context>
<context>
    <name>culprit::Appearance</name>
    <message>
        <source>&amp;Language</source>
        <translation>语言(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;System</source>
        <translation>跟随系统(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Colours</source>
        <translation>配色(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>浅色(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>深色(&amp;D)</translation>
    </message>
</context>
<context>
    <name>culprit::Clearance</name>
    <message>
        <source>These can do anything that you can on this computer. Go on only if you trust whoever made the file.</source>
        <translation>它们在这台计算机上拥有与你相同的权限。请仅在信任文件作者时继续。</translation>
    </message>
    <message>
        <source>&amp;Trust and run</source>
        <translation>信任并运行(&amp;T)</translation>
    </message>
    <message>
        <source>This investigation was made with the toolchain “%1”, which this computer does not have. It can be run with “%2”, where the bug may be different or absent.</source>
        <translation>此调查使用的工具链“%1”不在这台计算机上。可以改用“%2”运行，但其中的缺陷可能不同或不存在。</translation>
    </message>
    <message>
        <source>&amp;Use that one</source>
        <translation>改用它(&amp;U)</translation>
    </message>
</context>
<context>
    <name>culprit::ExportDialog</name>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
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
    <name>culprit::FitnessPane</name>
    <message>
        <source>&amp;Jaccard fitness</source>
        <translation>Jaccard 适应度(&amp;J)</translation>
    </message>
    <message>
        <source>How much of the compiler&apos;s code a passing sequence shares with the failing run. In the mean, a sequence that does not pass counts 0.</source>
        <translation>通过序列与失败运行所执行的编译器代码的重合程度。计算平均值时，未通过的序列记为 0。</translation>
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
        <source>Generation %1: best %2, mean %3</source>
        <translation>第 %1 代：最佳 %2，平均 %3</translation>
    </message>
</context>
<context>
    <name>culprit::Intake</name>
    <message>
        <source>Open an input, a report or a saved investigation</source>
        <translation>打开输入、报告或已保存的调查</translation>
    </message>
    <message>
        <source>All that Culprit reads (%1);;All files (*)</source>
        <translation>Culprit 可读取的文件 (%1);;所有文件 (*)</translation>
    </message>
    <message>
        <source>%1 holds no investigation.</source>
        <translation>%1 中没有调查。</translation>
    </message>
    <message>
        <source>There is no file %1.</source>
        <translation>文件 %1 不存在。</translation>
    </message>
    <message>
        <source>There is no text to read a report from.</source>
        <translation>没有可作为报告读取的文本。</translation>
    </message>
    <message>
        <source>Pasted report</source>
        <translation>粘贴的报告</translation>
    </message>
    <message>
        <source>Corrected report</source>
        <translation>更正后的报告</translation>
    </message>
    <message>
        <source>Save a copy to send</source>
        <translation>另存副本以便发送</translation>
    </message>
    <message>
        <source>Investigations (*.%1)</source>
        <translation>调查 (*.%1)</translation>
    </message>
    <message>
        <source>%1 is the file that is open, and is saved already. Choose another name.</source>
        <translation>%1 正是当前打开的文件，且已保存。请换一个文件名。</translation>
    </message>
    <message>
        <source>Saved %1. It holds the input, the runs, the ranked source and your notes, and opens without a toolchain.</source>
        <translation>已保存 %1。其中包含输入、各次运行、参与排名的源代码和你的笔记，无需工具链即可打开。</translation>
    </message>
</context>
<context>
    <name>culprit::InvestigationActions</name>
    <message>
        <source>&amp;Start</source>
        <translation>开始(&amp;S)</translation>
    </message>
    <message>
        <source>Begin a new search</source>
        <translation>开始新的搜索</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>暂停(&amp;P)</translation>
    </message>
    <message>
        <source>Stop, and keep what was found</source>
        <translation>停止并保留已有结果</translation>
    </message>
    <message>
        <source>Go on from the runs made so far</source>
        <translation>在已有运行的基础上继续</translation>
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
        <source>Re&amp;duce</source>
        <translation>约简(&amp;D)</translation>
    </message>
    <message>
        <source>Shrink the input as far as it goes, and search again</source>
        <translation>尽量缩小输入，然后重新搜索</translation>
    </message>
    <message>
        <source>P&amp;ipeline…</source>
        <translation>流水线(&amp;I)…</translation>
    </message>
    <message>
        <source>See what each pass did to the IR</source>
        <translation>查看每个 pass 对 IR 的改动</translation>
    </message>
    <message>
        <source>Edit the suspect, and try the edit on every failing run</source>
        <translation>修改可疑代码，并用所有失败运行检验</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>导出(&amp;E)…</translation>
    </message>
    <message>
        <source>Write it up as an issue, a test or a page</source>
        <translation>整理为 issue、测试或网页</translation>
    </message>
    <message>
        <source>Save a &amp;copy to send…</source>
        <translation>另存副本以便发送(&amp;C)…</translation>
    </message>
    <message>
        <source>Put the whole investigation in one file</source>
        <translation>把整个调查存入一个文件</translation>
    </message>
    <message>
        <source>Save a copy</source>
        <translation>另存副本</translation>
    </message>
    <message>
        <source>&amp;Resume</source>
        <translation>继续(&amp;R)</translation>
    </message>
    <message>
        <source>Sea&amp;rch longer</source>
        <translation>延长搜索(&amp;R)</translation>
    </message>
</context>
<context>
    <name>culprit::InvestigationPage</name>
    <message>
        <source>&amp;Options</source>
        <translation>选项(&amp;O)</translation>
    </message>
    <message>
        <source>Method, oracle, seed, budget and toolchain</source>
        <translation>方法、判定方式、种子、时间预算和工具链</translation>
    </message>
    <message>
        <source>Edit the i&amp;nput</source>
        <translation>编辑输入(&amp;N)</translation>
    </message>
    <message>
        <source>This search was cut short. It can go on from its %1 saved runs.</source>
        <translation>此搜索曾被中断，可以从已保存的 %1 次运行继续。</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>Options (%1)</source>
        <translation>选项（%1）</translation>
    </message>
</context>
<context>
    <name>culprit::KeysDialog</name>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>键盘快捷键</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>按键</translation>
    </message>
</context>
<context>
    <name>culprit::MenuBar</name>
    <message>
        <source>G&amp;o</source>
        <translation>转到(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Investigation</source>
        <translation>调查(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Queue a &amp;folder…</source>
        <translation>将文件夹加入队列(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;Paste report</source>
        <translation>粘贴报告(&amp;P)</translation>
    </message>
    <message>
        <source>E&amp;xamples</source>
        <translation>示例(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Keyboard shortcuts</source>
        <translation>键盘快捷键(&amp;K)</translation>
    </message>
    <message>
        <source>Guided &amp;tour</source>
        <translation>导览(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;About Culprit</source>
        <translation>关于 Culprit(&amp;A)</translation>
    </message>
    <message>
        <source>Culprit %1 shows where in LLVM an optimizer bug lives. It compares the failing run with similar runs that pass, using the LocSeq, DiWi and RecBi methods.

It is free software under the GNU General Public License, version 3, and uses Qt %2, QScintilla and LLVM.</source>
        <translation>Culprit %1 用于显示优化器缺陷在 LLVM 中的位置。它采用 LocSeq、DiWi 和 RecBi 方法，将失败运行与相似的通过运行作比较。

本程序是自由软件，遵循 GNU 通用公共许可证第 3 版，使用了 Qt %2、QScintilla 和 LLVM。</translation>
    </message>
    <message>
        <source>About Culprit</source>
        <translation>关于 Culprit</translation>
    </message>
</context>
<context>
    <name>culprit::MessageBar</name>
    <message>
        <source>Dismiss</source>
        <translation>知道了</translation>
    </message>
</context>
<context>
    <name>culprit::Navigation</name>
    <message>
        <source>Start</source>
        <translation>起始页</translation>
    </message>
    <message>
        <source>Investigation</source>
        <translation>调查</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>队列</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>对比</translation>
    </message>
    <message>
        <source>Teach</source>
        <translation>教学</translation>
    </message>
    <message>
        <source>Hunt</source>
        <translation>搜寻</translation>
    </message>
    <message>
        <source>Toolchains</source>
        <translation>工具链</translation>
    </message>
    <message>
        <source>So that their work is not lost, these pages change language when Culprit is next started: %1</source>
        <translation>为了不丢失其中的工作，以下页面将在下次启动 Culprit 时切换语言：%1</translation>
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
        <source>Correct what was taken from the report…</source>
        <translation>更正从报告中提取的内容…</translation>
    </message>
    <message>
        <source>Nothing is being investigated</source>
        <translation>当前没有调查</translation>
    </message>
    <message>
        <source>Give an input and the arguments with which it fails, and press Start. A bug report needs no arguments: paste it with Ctrl+Shift+V, or drop it here.</source>
        <translation>填写输入及触发故障的参数，然后点击“开始”。缺陷报告不需要参数：按 Ctrl+Shift+V 粘贴，或拖放到这里。</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>正在打开…</translation>
    </message>
    <message>
        <source>Building an instrumented LLVM</source>
        <translation>正在构建插桩的 LLVM</translation>
    </message>
    <message>
        <source>This is done once. If you pause, it resumes from here next time.</source>
        <translation>只需构建一次。如果中途暂停，下次会从这里继续。</translation>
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
        <source>Nothing to localize</source>
        <translation>没有可定位的故障</translation>
    </message>
    <message>
        <source>About %1 s left</source>
        <translation>约剩 %1 秒</translation>
    </message>
    <message>
        <source>About %1 min left</source>
        <translation>约剩 %1 分钟</translation>
    </message>
</context>
<context>
    <name>culprit::OptionsBar</name>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Oracle</source>
        <translation>判定方式</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>种子</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>时间预算</translation>
    </message>
    <message>
        <source>Toolchain</source>
        <translation>工具链</translation>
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
        <source>What the search varies: the passes (LocSeq), the program (DiWi, RecBi), or both</source>
        <translation>搜索时改变的对象：pass 序列（LocSeq）、程序（DiWi、RecBi）或两者</translation>
    </message>
    <message>
        <source>How a run is judged to pass or fail</source>
        <translation>如何判定一次运行通过还是失败</translation>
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
        <source>Choose another toolchain</source>
        <translation>选择其他工具链</translation>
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
        <source>Input</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>For opt or clang, such as -passes=sroa,gvn or -O2</source>
        <translation>opt 或 clang 的参数，如 -passes=sroa,gvn 或 -O2</translation>
    </message>
    <message>
        <source>No shell reads them. Only double quotes group words.</source>
        <translation>参数不经过 shell。只有双引号能把多个词合为一个参数。</translation>
    </message>
    <message>
        <source>%1, as saved</source>
        <translation>%1（已保存的内容）</translation>
    </message>
    <message>
        <source>A .ll, .bc, C or C++ file, or a report</source>
        <translation>.ll、.bc、C 或 C++ 文件，或缺陷报告</translation>
    </message>
</context>
<context>
    <name>culprit::ResultsPage</name>
    <message>
        <source>Re&amp;arrange panes</source>
        <translation>调整窗格位置(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Reset layout</source>
        <translation>重置布局(&amp;R)</translation>
    </message>
    <message>
        <source>Panes</source>
        <translation>窗格</translation>
    </message>
</context>
<context>
    <name>culprit::StatusBar</name>
    <message>
        <source>Tune for faster searches…</source>
        <translation>调优以加快搜索…</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>就绪</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>正在打开</translation>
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
        <source>Pausing</source>
        <translation>正在暂停</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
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
        <source>%1 compiler runs in %2 s</source>
        <translation>%2 秒内运行编译器 %1 次</translation>
    </message>
    <message>
        <source>%1 passing, %2 failing</source>
        <translation>%1 次通过，%2 次失败</translation>
    </message>
</context>
<context>
    <name>culprit::VerdictView</name>
    <message>
        <source>Conclusion</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>Building an instrumented LLVM. %1</source>
        <translation>正在构建插桩的 LLVM。%1</translation>
    </message>
    <message>
        <source>Getting the toolchain ready…</source>
        <translation>正在准备工具链…</translation>
    </message>
    <message>
        <source>%1 functions tie for first place.</source>
        <translation>%1 个函数并列第一。</translation>
    </message>
    <message>
        <source>The evidence is weak. The best guess is %1, %2.</source>
        <translation>证据不足。最可能是 %1（%2）。</translation>
    </message>
    <message>
        <source>Look first at %1, %2.</source>
        <translation>请先查看 %1（%2）。</translation>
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
        <source>An input, a report, a saved investigation, or a folder of reports.</source>
        <translation>输入、报告、已保存的调查或报告文件夹。</translation>
    </message>
    <message>
        <source>Arguments for opt or clang. With them, the search starts at once.</source>
        <translation>opt 或 clang 的参数。给出参数时立即开始搜索。</translation>
    </message>
</context>
</TS>
