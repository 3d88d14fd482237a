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
        <source>the weight of the most suspicious probe, on line %1</source>
        <translation>最可疑探针（第 %1 行）的权重</translation>
    </message>
    <message>
        <source>the weight of its other probes (%1)</source>
        <translation>其余探针（%1 个）的权重</translation>
    </message>
    <message>
        <source>the weight of all suspects together</source>
        <translation>全部可疑项的总权重</translation>
    </message>
    <message>
        <source>Share of the weight</source>
        <translation>权重占比</translation>
    </message>
</context>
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
    <name>TourStops</name>
    <message>
        <source>What failed</source>
        <translation>故障</translation>
    </message>
    <message>
        <source>LLVM&apos;s optimizer was given a small, valid program and crashed. This is its message and its stack. The stack says where LLVM noticed the trouble, which is often not where the mistake is.</source>
        <translation>LLVM 的优化器在处理一个合法的小程序时崩溃了。这里是它的报错信息和调用栈。调用栈指出 LLVM 在哪里察觉到问题，但那往往不是出错的地方。</translation>
    </message>
    <message>
        <source>The guilty pass</source>
        <translation>出错的 pass</translation>
    </message>
    <message>
        <source>An optimizer is a sequence of passes. Here there is only one, %1, so it is the guilty one. That still leaves thousands of lines to suspect.</source>
        <translation>优化器由一串 pass 组成。这里只有一个 %1，所以出错的就是它。但仍有数千行代码值得怀疑。</translation>
    </message>
    <message>
        <source>Runs that pass</source>
        <translation>通过的运行</translation>
    </message>
    <message>
        <source>Culprit ran %1 slight variants of the failing compilation, and %2 of them passed. Code that also runs when all goes well is less suspect. Here is what the runs say of the selected suspect.</source>
        <translation>Culprit 运行了失败编译的 %1 个细微变体，其中 %2 个通过。一切正常时也会执行的代码，嫌疑就小一些。这里是这些运行对所选可疑项给出的证据。</translation>
    </message>
    <message>
        <source>The ranking</source>
        <translation>排名</translation>
    </message>
    <message>
        <source>Every file, function and line gets a score. The first function is %1, with %2. Hover over a score to see the formula with its real numbers.</source>
        <translation>每个文件、函数和代码行都有得分。排名第一的函数是 %1，得分 %2。把鼠标停在得分上，可以看到代入真实数字的公式。</translation>
    </message>
    <message>
        <source>The source</source>
        <translation>源码</translation>
    </message>
    <message>
        <source>This is LLVM&apos;s own code around %1. The stronger the colour, the more suspicious the line. A ranking is no proof: it tells an engineer where to start reading.</source>
        <translation>这是 %1 附近的 LLVM 源码。颜色越浓，该行越可疑。排名不是证明，它告诉工程师从哪里读起。</translation>
    </message>
    <message>
        <source>This time nothing crashes: the optimized function returns another value than the original. Culprit ran both on chosen arguments, and shows those on which they disagree.</source>
        <translation>这次没有崩溃：优化后的函数返回了与原函数不同的值。Culprit 用选定的实参分别运行两者，并列出结果不一致的那组实参。</translation>
    </message>
    <message>
        <source>There is no stack to go by. So Culprit checks the program after each pass, and then after each edit that %1 makes, to find the moment when it goes wrong for good.</source>
        <translation>没有调用栈可循。于是 Culprit 先检查各个 pass 之后的程序，再检查 %1 每次修改之后的程序，找出程序彻底出错的那一刻。</translation>
    </message>
    <message>
        <source>Of %1 variants, %2 were compiled correctly. The nearest of them differs from the failing program by very little, so the lines that it skips are worth a look.</source>
        <translation>%1 个变体中有 %2 个编译正确。最接近的那个与失败程序相差无几，所以它跳过的代码行值得一看。</translation>
    </message>
    <message>
        <source>The first function is %1, with %2 of all the suspicion.</source>
        <translation>排名第一的函数是 %1，占全部嫌疑的 %2。</translation>
    </message>
    <message>
        <source>The code around %1 is the first to read. A fault of this kind is often a rule that is right for most values and misses a corner case.</source>
        <translation>应当先读 %1 附近的代码。这类缺陷常常是一条对多数取值都成立、却漏掉了边界情况的规则。</translation>
    </message>
    <message>
        <source>Another crash, but it only happens after other passes have prepared the program. This example is searched with LocSeq as it was published, which changes the passes and never the program.</source>
        <translation>又是一次崩溃，但只有其他 pass 先整理过程序才会发生。本例使用论文中的 LocSeq 搜索，它只改变 pass，从不改变程序。</translation>
    </message>
    <message>
        <source>The crash is in %1, one of %2 passes. LocSeq looks for sequences that hold all of them, run nearly the same code of LLVM, and yet do not crash.</source>
        <translation>崩溃发生在 %1 中，它是 %2 个 pass 之一。LocSeq 寻找这样的序列：包含所有这些 pass，执行几乎相同的 LLVM 代码，却不崩溃。</translation>
    </message>
    <message>
        <source>The first generation</source>
        <translation>初始种群</translation>
    </message>
    <message>
        <source>The search starts with %1 mutants of the failing sequence, of which %2 pass. One that fails has fitness 0. One that passes is the fitter the more code it shares with the failing run.</source>
        <translation>搜索从失败序列的 %1 个变异体开始，其中 %2 个通过。失败的个体适应度为 0；通过的个体与失败运行共有的代码越多，适应度越高。</translation>
    </message>
    <message>
        <source>Breeding</source>
        <translation>繁殖</translation>
    </message>
    <message>
        <source>Fitter sequences are likelier to be parents. This child takes the head of one and the tail of another, and may mutate. If it loses a pass of the failing sequence, a repair puts it back: that is the constraint.</source>
        <translation>适应度越高的序列越可能成为亲本。这个子代取一个亲本的前段和另一个的后段，还可能发生变异。如果丢失了失败序列中的某个 pass，修复会把它放回去，这就是约束。</translation>
    </message>
    <message>
        <source>The best fitness rose from %1 in generation %2 to %3 in generation %4. The nearer a passing run comes to the failing one, the more code it clears. Press Play to watch.</source>
        <translation>最佳适应度从第 %2 代的 %1 升到第 %4 代的 %3。通过运行越接近失败运行，能排除的代码就越多。按“播放”观看。</translation>
    </message>
    <message>
        <source>A line scores 1 / √(1 + ep), where ep passing runs execute it, and a file or function the mean of its lines. LocSeq is meant to find the file, and puts %1 first.</source>
        <translation>一行的得分是 1 / √(1 + ep)，ep 是执行它的通过运行数；文件或函数取各行的平均值。LocSeq 的目标是找到文件，它把 %1 排在第一。</translation>
    </message>
    <message>
        <source>The coloured lines are those that few passing sequences reached. Sequences alone are weak evidence for a single function, so Culprit&apos;s default method also varies the program.</source>
        <translation>着色的行是很少有通过序列执行到的行。仅凭序列难以确定具体函数，所以 Culprit 的默认方法还会改变程序。</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>轮到你了</translation>
    </message>
    <message>
        <source>Change the population or a probability, or switch off the constraint or the genetic search, and press Run to compare the curves. That runs LLVM for real.</source>
        <translation>修改种群大小或概率，或者关闭约束或遗传搜索，然后按“运行”比较曲线。这会真正运行 LLVM。</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>Line %1 ran in %2 of %3 failing runs and %4 of %5 passing runs.</source>
        <translation>%3 次失败运行中有 %2 次、%5 次通过运行中有 %4 次执行了第 %1 行。</translation>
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
        <source>Out of memory</source>
        <translation>内存耗尽</translation>
    </message>
    <message>
        <source>Wrong code</source>
        <translation>错误代码</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%2 中的%1</translation>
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
        <source>Unconfirmed change</source>
        <translation>未确认的变化</translation>
    </message>
    <message>
        <source>the front end</source>
        <translation>前端</translation>
    </message>
    <message>
        <source>the back end</source>
        <translation>后端</translation>
    </message>
    <message>
        <source>the optimizer</source>
        <translation>优化器</translation>
    </message>
</context>
<context>
    <name>culprit::AddToolchainDialog</name>
    <message>
        <source>Add a toolchain</source>
        <translation>添加工具链</translation>
    </message>
    <message>
        <source>A packaged release</source>
        <translation>软件包发行版</translation>
    </message>
    <message>
        <source>My checkout of LLVM and its build</source>
        <translation>我的 LLVM 源码及其构建</translation>
    </message>
    <message>
        <source>My pass plugin</source>
        <translation>我的 pass 插件</translation>
    </message>
    <message>
        <source>&amp;Made from:</source>
        <translation>来源(&amp;M)：</translation>
    </message>
    <message>
        <source>&amp;Release:</source>
        <translation>版本(&amp;R)：</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>名称(&amp;N)：</translation>
    </message>
    <message>
        <source>&amp;Based on:</source>
        <translation>基于(&amp;B)：</translation>
    </message>
    <message>
        <source>&amp;Checkout:</source>
        <translation>源码目录(&amp;C)：</translation>
    </message>
    <message>
        <source>&amp;llvm-config:</source>
        <translation>llvm-config(&amp;L)：</translation>
    </message>
    <message>
        <source>&amp;Plugin source:</source>
        <translation>插件源码(&amp;P)：</translation>
    </message>
    <message>
        <source>Check and build</source>
        <translation>检查并构建</translation>
    </message>
    <message>
        <source>There is a toolchain named %1 already.</source>
        <translation>已有名为 %1 的工具链。</translation>
    </message>
    <message>
        <source>A path is missing.</source>
        <translation>缺少路径。</translation>
    </message>
    <message>
        <source>File…</source>
        <translation>文件…</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>文件夹…</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>可选</translation>
    </message>
    <message>
        <source>It needs the packages llvm-%1-dev and clang-%1. The source comes from this computer&apos;s apt mirrors.</source>
        <translation>需要软件包 llvm-%1-dev 和 clang-%1。源码来自本机的 apt 镜像。</translation>
    </message>
    <message>
        <source>The checkout is only read, and your edits to it are picked up at every use. Give the llvm-config of its build tree or install prefix, where the targets opt, llvm-config and LLVMOrcJIT must be built.</source>
        <translation>源码目录只会被读取，每次使用时都会采用你的修改。请给出其构建目录或安装前缀中的 llvm-config，其中必须已构建 opt、llvm-config 和 LLVMOrcJIT 这三个目标。</translation>
    </message>
    <message>
        <source>One .cpp file, or a folder whose .cpp files all belong to the plugin. It is linked in, and its lines are ranked with LLVM&apos;s.</source>
        <translation>一个 .cpp 文件，或其中所有 .cpp 文件都属于该插件的文件夹。插件会被链接进来，其代码行与 LLVM 的一同排名。</translation>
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
<context>
    <name>culprit::ComparePage</name>
    <message>
        <source>Also what is the same</source>
        <translation>也显示相同项</translation>
    </message>
    <message>
        <source>Compare two investigations</source>
        <translation>对比两次调查</translation>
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
        <translation>%2 中的%1</translation>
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
    <name>culprit::ConclusionView</name>
    <message>
        <source>Conclusion</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>Unconfirmed: the behaviour changes at a known step, but LLVM is not shown to be wrong.</source>
        <translation>未确认：行为在已知的步骤发生了变化，但尚未证明 LLVM 有错。</translation>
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
        <source>The best that is not ruled out is %1, %2.</source>
        <translation>未排除的可疑项中，排名最高的是 %1（%2）。</translation>
    </message>
    <message>
        <source>Every suspect is ruled out.</source>
        <translation>所有可疑项都已排除。</translation>
    </message>
    <message>
        <source>%1 functions tie for first place.</source>
        <translation>%1 个函数并列第一。</translation>
    </message>
    <message>
        <source>The evidence is weak. The best guess is %1, %2.</source>
        <translation>证据较弱。最可能的是 %1（%2）。</translation>
    </message>
    <message>
        <source>Look first at %1, %2.</source>
        <translation>请先查看 %1（%2）。</translation>
    </message>
</context>
<context>
    <name>culprit::CorrectionDialog</name>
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
        <source>Interrupted</source>
        <translation>已中断</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>Pass or stage</source>
        <translation>Pass 或阶段</translation>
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
    <message>
        <source>Writing…</source>
        <translation>正在生成…</translation>
    </message>
    <message>
        <source>The preview ends here. Copy and Save take the whole text.</source>
        <translation>预览到此为止。“复制”和“保存”会包含全文。</translation>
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
        <translation>种群</translation>
    </message>
    <message>
        <source>Crossover</source>
        <translation>交叉</translation>
    </message>
    <message>
        <source>Mutation</source>
        <translation>变异</translation>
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
    <message>
        <source>Tool</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>阶段</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>运行中</translation>
    </message>
    <message>
        <source>Localized</source>
        <translation>已定位</translation>
    </message>
    <message>
        <source>Nothing to rank by</source>
        <translation>没有排序依据</translation>
    </message>
    <message>
        <source>Unconfirmed</source>
        <translation>未确认</translation>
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
    <message>
        <source>No pass of the optimizer is blamed.</source>
        <translation>没有归咎于优化器的任何 pass。</translation>
    </message>
    <message>
        <source>%1 (changes the behaviour)</source>
        <translation>%1（改变了行为）</translation>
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
        <source>The guilty step breaks the IR&apos;s rules</source>
        <translation>出错的步骤违反了 IR 的规则</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Stack at the edit</source>
        <translation>做出修改时的调用栈</translation>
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
    <name>culprit::FindingList</name>
    <message>
        <source>&amp;Write-up…</source>
        <translation>报告(&amp;W)…</translation>
    </message>
    <message>
        <source>Op&amp;en the investigation</source>
        <translation>打开调查(&amp;E)</translation>
    </message>
    <message>
        <source>Fi&amp;ndings</source>
        <translation>发现(&amp;N)</translation>
    </message>
    <message>
        <source>Nothing yet. A failure appears here once it is confirmed, reduced and localized.</source>
        <translation>暂无发现。故障经确认、约简和定位后会显示在这里。</translation>
    </message>
    <message>
        <source>Grew from %1.</source>
        <translation>源自 %1。</translation>
    </message>
    <message>
        <source>The release&apos;s own opt goes wrong too.</source>
        <translation>发行版自带的 opt 同样出错。</translation>
    </message>
    <message>
        <source>An earlier hunt had found it.</source>
        <translation>此前的搜寻已发现过它。</translation>
    </message>
</context>
<context>
    <name>culprit::FindingModel</name>
    <message>
        <source>ID</source>
        <translation>编号</translation>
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
        <source>Signature</source>
        <translation>特征</translation>
    </message>
    <message>
        <source>Leading suspect</source>
        <translation>首要可疑项</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>次数</translation>
    </message>
    <message>
        <source>Write-up</source>
        <translation>报告</translation>
    </message>
</context>
<context>
    <name>culprit::FitnessCurves</name>
    <message>
        <source>What the curves show</source>
        <translation>曲线显示的内容</translation>
    </message>
    <message>
        <source>Best fitness</source>
        <translation>最佳适应度</translation>
    </message>
    <message>
        <source>Mean fitness</source>
        <translation>平均适应度</translation>
    </message>
    <message>
        <source>Generation</source>
        <translation>代</translation>
    </message>
</context>
<context>
    <name>culprit::FitnessPane</name>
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
    <message>
        <source>Jaccard fitness</source>
        <translation>Jaccard 适应度</translation>
    </message>
</context>
<context>
    <name>culprit::FixDialog</name>
    <message>
        <source>Check my fix</source>
        <translation>检查我的修复</translation>
    </message>
    <message>
        <source>Suspect</source>
        <translation>可疑项</translation>
    </message>
    <message>
        <source>Chec&amp;k my fix</source>
        <translation>检查我的修复(&amp;K)</translation>
    </message>
    <message>
        <source>Save as &amp;patch…</source>
        <translation>另存为补丁(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Drop edits</source>
        <translation>放弃修改(&amp;D)</translation>
    </message>
    <message>
        <source>Edit %1 in your own editor, then check your fix.</source>
        <translation>请在自己的编辑器中修改 %1，然后检查修复。</translation>
    </message>
    <message>
        <source>Edit here, then check your fix. The edits are kept in %1.</source>
        <translation>在此修改，然后检查修复。修改保存在 %1。</translation>
    </message>
    <message>
        <source>Save the edits as a patch</source>
        <translation>将修改另存为补丁</translation>
    </message>
    <message>
        <source>Delete all your edits to this toolchain?</source>
        <translation>要删除对此工具链的全部修改吗？</translation>
    </message>
    <message>
        <source>No variant tried still fails.</source>
        <translation>试过的变体都不再失败。</translation>
    </message>
    <message>
        <source>The fix is incomplete.</source>
        <translation>修复不完整。</translation>
    </message>
    <message>
        <source>The original input does not pass.</source>
        <translation>原始输入未能通过。</translation>
    </message>
    <message>
        <source>Still fails</source>
        <translation>仍然失败</translation>
    </message>
    <message>
        <source>Fails in another way</source>
        <translation>以另一种方式失败</translation>
    </message>
    <message>
        <source>Undecided</source>
        <translation>无法判定</translation>
    </message>
    <message>
        <source>Of %1 runs that failed, %2 now pass.</source>
        <translation>原先失败的 %1 次运行中，现有 %2 次通过。</translation>
    </message>
    <message>
        <source>The original</source>
        <translation>原始输入</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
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
    <name>culprit::HuntPage</name>
    <message>
        <source>&amp;Start</source>
        <translation>开始(&amp;S)</translation>
    </message>
    <message>
        <source>S&amp;top</source>
        <translation>停止(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Resume</source>
        <translation>继续(&amp;R)</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Begins a new hunt. Earlier findings stay among your saved investigations.</source>
        <translation>开始新的搜寻。此前的发现仍保留在已保存的调查中。</translation>
    </message>
    <message>
        <source>Goes on with the last hunt, keeping its method and seed.</source>
        <translation>继续上一次搜寻，沿用其方法和种子。</translation>
    </message>
    <message>
        <source>Hunt for new bugs in LLVM&apos;s optimizer</source>
        <translation>搜寻 LLVM 优化器中的新缺陷</translation>
    </message>
    <message>
        <source>A hunt runs sequences of passes on many programs, and watches for crashes, invalid IR, hangs and wrong code. Each distinct failure is confirmed, reduced, localized and saved as an investigation, one click from a write-up for LLVM&apos;s maintainers.</source>
        <translation>搜寻会对大量程序运行各种 pass 序列，留意崩溃、无效 IR、挂起和错误代码。每个不同的故障都会经过确认、约简和定位，并保存为一项调查；单击一下即可得到写给 LLVM 维护者的报告。</translation>
    </message>
    <message>
        <source>Press Start: the settings suit a first hunt. To test a patch, name its passes or files under Focus. You can stop at any time and resume later.</source>
        <translation>请按“开始”：现有设置适合首次搜寻。若要测试补丁，请在“重点”下填写相关的 pass 或文件。可以随时停止，稍后继续。</translation>
    </message>
    <message>
        <source>Nothing is sent anywhere. Programs run in a sandbox, and findings stay on this computer until you choose to report them.</source>
        <translation>不会向任何地方发送任何内容。程序在沙箱中运行，发现只保存在本机，是否上报由你决定。</translation>
    </message>
    <message>
        <source>Time %1 · Tried %L2 · Failed %L3 · Left out as misuse or unconfirmed %L4 · Waiting to be examined %L5</source>
        <translation>用时 %1 · 已尝试 %L2 · 失败 %L3 · 因误用或未能确认而排除 %L4 · 待检查 %L5</translation>
    </message>
    <message>
        <source>Preparing the hunt…</source>
        <translation>正在准备搜寻…</translation>
    </message>
    <message>
        <source>Building an instrumented LLVM, once: %1</source>
        <translation>正在构建插桩的 LLVM（仅需一次）：%1</translation>
    </message>
    <message>
        <source>Hunting: %1 found</source>
        <translation>正在搜寻：已发现 %1 个</translation>
    </message>
    <message>
        <source>Stopping the hunt…</source>
        <translation>正在停止搜寻…</translation>
    </message>
    <message>
        <source>Stopped. The hunt is kept in %1</source>
        <translation>已停止。本次搜寻保存在 %1</translation>
    </message>
    <message>
        <source>Finished. The hunt is kept in %1</source>
        <translation>已完成。本次搜寻保存在 %1</translation>
    </message>
</context>
<context>
    <name>culprit::HuntPlots</name>
    <message>
        <source>Coverage</source>
        <translation>覆盖</translation>
    </message>
    <message>
        <source>How many probes in LLVM&apos;s transforms and analyses, or in the changed files, the hunt has reached.</source>
        <translation>搜寻在 LLVM 的变换和分析（或改动的文件）中到达的探针数。</translation>
    </message>
    <message>
        <source>Distinct findings</source>
        <translation>不同的发现</translation>
    </message>
    <message>
        <source>Failures that seem to have one cause count once.</source>
        <translation>看起来原因相同的故障只计一次。</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>分钟</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>%L1 of %L2 probes</source>
        <translation>%L1 / %L2 个探针</translation>
    </message>
</context>
<context>
    <name>culprit::HuntSettings</name>
    <message>
        <source>Choose at least one source of programs.</source>
        <translation>请至少选择一种程序来源。</translation>
    </message>
    <message>
        <source>Choose at least one kind of failure to look for.</source>
        <translation>请至少选择一种要查找的故障。</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Coverage builds on whatever reaches new code of LLVM. CTOS chooses programs and sequences that are unlike each other. Random is the baseline.</source>
        <translation>覆盖引导会在到达 LLVM 新代码的输入上继续探索。CTOS 选择彼此差异大的程序和序列。随机是基线。</translation>
    </message>
    <message>
        <source>Guided by coverage</source>
        <translation>覆盖引导</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>随机</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>时间预算</translation>
    </message>
    <message>
        <source>A resumed hunt gets this much time again.</source>
        <translation>继续搜寻时会重新获得这么多时间。</translation>
    </message>
    <message>
        <source> min</source>
        <translation> 分钟</translation>
    </message>
    <message>
        <source>Until stopped</source>
        <translation>直到手动停止</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>种子</translation>
    </message>
    <message>
        <source>Another seed tries other programs and sequences.</source>
        <translation>换一个种子会尝试其他程序和序列。</translation>
    </message>
    <message>
        <source>Workers</source>
        <translation>并行数</translation>
    </message>
    <message>
        <source>Each keeps one core busy.</source>
        <translation>每个占用一个核心。</translation>
    </message>
    <message>
        <source>Programs</source>
        <translation>程序</translation>
    </message>
    <message>
        <source>LLVM&apos;s regression tests</source>
        <translation>LLVM 的回归测试</translation>
    </message>
    <message>
        <source>The inputs of the tests that come with the chosen toolchain.</source>
        <translation>所选工具链自带测试的输入。</translation>
    </message>
    <message>
        <source>Random C from Csmith</source>
        <translation>Csmith 生成的随机 C 程序</translation>
    </message>
    <message>
        <source>Small programs that run and print a checksum.</source>
        <translation>可运行并输出校验和的小程序。</translation>
    </message>
    <message>
        <source>Your folders of IR, C and C++</source>
        <translation>你的 IR、C 和 C++ 文件夹</translation>
    </message>
    <message>
        <source>&amp;Add a folder…</source>
        <translation>添加文件夹(&amp;A)…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Focus (optional)</source>
        <translation>重点（可选）</translation>
    </message>
    <message>
        <source>Passes</source>
        <translation>Pass</translation>
    </message>
    <message>
        <source>Every sequence will have one of these passes.</source>
        <translation>每个序列都会包含其中一个 pass。</translation>
    </message>
    <message>
        <source>e.g. %1</source>
        <translation>例如 %1</translation>
    </message>
    <message>
        <source>Changed files</source>
        <translation>改动的文件</translation>
    </message>
    <message>
        <source>Only coverage of these files of LLVM counts. You can paste the output of git diff --name-only.</source>
        <translation>只计入 LLVM 中这些文件的覆盖。可以粘贴 git diff --name-only 的输出。</translation>
    </message>
    <message>
        <source>Look for</source>
        <translation>查找</translation>
    </message>
    <message>
        <source>Crashes</source>
        <translation>崩溃</translation>
    </message>
    <message>
        <source>The optimizer trips an assertion or is killed by a signal.</source>
        <translation>优化器触发断言或被信号终止。</translation>
    </message>
    <message>
        <source>Invalid IR</source>
        <translation>无效 IR</translation>
    </message>
    <message>
        <source>LLVM&apos;s verifier rejects what a pass leaves.</source>
        <translation>pass 的输出未通过 LLVM 的验证器。</translation>
    </message>
    <message>
        <source>Hangs</source>
        <translation>挂起</translation>
    </message>
    <message>
        <source>A pass does not end, or runs out of memory.</source>
        <translation>某个 pass 无法结束或耗尽内存。</translation>
    </message>
    <message>
        <source>Wrong functions</source>
        <translation>函数被错误优化</translation>
    </message>
    <message>
        <source>Interpreted on many inputs, an optimized function does not refine the original.</source>
        <translation>在多组输入上解释执行时，优化后的函数不是原函数的精化。</translation>
    </message>
    <message>
        <source>Levels that disagree (DOL)</source>
        <translation>优化级别间不一致（DOL）</translation>
    </message>
    <message>
        <source>A program&apos;s output depends on the optimization level.</source>
        <translation>程序的输出随优化级别而变。</translation>
    </message>
    <message>
        <source>Disagreement with gcc (RDT)</source>
        <translation>与 gcc 不一致（RDT）</translation>
    </message>
    <message>
        <source>A C program&apos;s output differs from that of gcc&apos;s build.</source>
        <translation>C 程序的输出与 gcc 编译的结果不同。</translation>
    </message>
    <message>
        <source>Dead code that matters (EMI)</source>
        <translation>未执行代码影响结果（EMI）</translation>
    </message>
    <message>
        <source>A program&apos;s output changes with code that it never executes.</source>
        <translation>程序的输出随从不执行的代码而变。</translation>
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
        <source>Pasted report</source>
        <translation>粘贴的报告</translation>
    </message>
    <message>
        <source>Corrected report</source>
        <translation>更正后的报告</translation>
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
    <message>
        <source>Check my &amp;fix…</source>
        <translation>检查我的修复(&amp;F)…</translation>
    </message>
    <message>
        <source>Save a copy to send</source>
        <translation>另存副本以便发送</translation>
    </message>
    <message>
        <source>Investigations (*.%1)</source>
        <translation>调查 (*.%1)</translation>
    </message>
</context>
<context>
    <name>culprit::InvestigationPage</name>
    <message>
        <source>&amp;Options</source>
        <translation>选项(&amp;O)</translation>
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
    <message>
        <source>Tool, method, oracle, seed, budget and toolchain</source>
        <translation>工具、方法、判定方式、种子、时间预算和工具链</translation>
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
    <message>
        <source>Copy the command</source>
        <translation>复制命令</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>No IR was saved with this investigation.</source>
        <translation>这次调查没有保存 IR。</translation>
    </message>
    <message>
        <source>The command is too long to show.</source>
        <translation>命令太长，无法显示。</translation>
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
    <name>culprit::LineCommits</name>
    <message>
        <source>Last commits to the line</source>
        <translation>最近修改该行的提交</translation>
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
    <name>culprit::LineageView</name>
    <message>
        <source>The failing sequence</source>
        <translation>失败序列</translation>
    </message>
    <message>
        <source>Parent</source>
        <translation>亲本</translation>
    </message>
    <message>
        <source>★ Elite</source>
        <translation>★ 精英</translation>
    </message>
    <message>
        <source>It is among the fittest, so it survives unchanged.</source>
        <translation>它属于适应度最高的个体，因此原样保留。</translation>
    </message>
    <message>
        <source>Crossover</source>
        <translation>交叉</translation>
    </message>
    <message>
        <source>None this time.</source>
        <translation>本次没有发生。</translation>
    </message>
    <message>
        <source>Mate</source>
        <translation>另一亲本</translation>
    </message>
    <message>
        <source>at point %1</source>
        <translation>于第 %1 位之后</translation>
    </message>
    <message>
        <source>%1 more steps</source>
        <translation>还有 %1 步</translation>
    </message>
    <message>
        <source>Mutation</source>
        <translation>变异</translation>
    </message>
    <message>
        <source>✓ Kept: it holds every pass of the failing sequence (%1).</source>
        <translation>✓ 满足：包含失败序列的全部 %1 个 pass。</translation>
    </message>
    <message>
        <source>✗ Broken: it lacks %1</source>
        <translation>✗ 不满足：缺少 %1</translation>
    </message>
    <message>
        <source>(known already, so not run again)</source>
        <translation>（结果已知，未再次运行）</translation>
    </message>
    <message>
        <source>Individual #%1</source>
        <translation>个体 #%1</translation>
    </message>
    <message>
        <source>Constraint</source>
        <translation>约束</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Fitness</source>
        <translation>适应度</translation>
    </message>
    <message>
        <source>deletes %1</source>
        <translation>删除 %1</translation>
    </message>
    <message>
        <source>replaces %1</source>
        <translation>替换 %1</translation>
    </message>
    <message>
        <source>shifts %1 from %2 to %3</source>
        <translation>把 %1 从第 %2 位移到第 %3 位</translation>
    </message>
    <message>
        <source>inserts %1</source>
        <translation>插入 %1</translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>修复</translation>
    </message>
    <message>
        <source>puts back %1</source>
        <translation>放回 %1</translation>
    </message>
    <message>
        <source>Length limit</source>
        <translation>长度上限</translation>
    </message>
    <message>
        <source>drops %1</source>
        <translation>去掉 %1</translation>
    </message>
    <message>
        <source>#%1, fitness %2</source>
        <translation>#%1，适应度 %2</translation>
    </message>
    <message>
        <source>… %1 more …</source>
        <translation>… 另有 %1 个 …</translation>
    </message>
</context>
<context>
    <name>culprit::LocSeqForm</name>
    <message>
        <source>Constraint</source>
        <translation>约束</translation>
    </message>
    <message>
        <source>Genetic search</source>
        <translation>遗传搜索</translation>
    </message>
    <message>
        <source>Population</source>
        <translation>种群</translation>
    </message>
    <message>
        <source>How many sequences a generation has.</source>
        <translation>每一代有多少个序列。</translation>
    </message>
    <message>
        <source>Crossover</source>
        <translation>交叉</translation>
    </message>
    <message>
        <source>The probability that two parents exchange their tails.</source>
        <translation>两个亲本交换后段的概率。</translation>
    </message>
    <message>
        <source>Mutation</source>
        <translation>变异</translation>
    </message>
    <message>
        <source>The probability that each pass of a child mutates.</source>
        <translation>子代的每个 pass 发生变异的概率。</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>种子</translation>
    </message>
    <message>
        <source>The same seed and settings give the same search.</source>
        <translation>种子和设置相同，搜索过程就相同。</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>运行次数</translation>
    </message>
    <message>
        <source>The search ends after this many compiler runs, if not sooner.</source>
        <translation>编译器运行达到这么多次后搜索结束，也可能提前结束。</translation>
    </message>
    <message>
        <source>When off, nothing is repaired, so a sequence may lack passes of the failing one.</source>
        <translation>关闭后不再修复，序列可以缺少失败序列中的 pass。</translation>
    </message>
    <message>
        <source>When off, every generation is drawn afresh from the failing sequence.</source>
        <translation>关闭后，每一代都从失败序列重新随机生成。</translation>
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
    <name>culprit::Message</name>
    <message>
        <source>The program is not deterministic: it depends on the time or on chance</source>
        <translation>程序不是确定性的：它依赖时间或随机性</translation>
    </message>
    <message>
        <source>The program depends on the addresses of its objects, which are unspecified</source>
        <translation>程序依赖其对象的地址，而地址是未指定的</translation>
    </message>
    <message>
        <source>The program depends on an unspecified result of a library call</source>
        <translation>程序依赖某个库调用的未指定结果</translation>
    </message>
    <message>
        <source>Of a comparison such as `strcmp` only the sign is specified, and of a test such as `isdigit` only whether it is zero.</source>
        <translation>`strcmp` 之类的比较只规定了结果的正负，`isdigit` 之类的判断只规定了结果是否为零。</translation>
    </message>
    <message>
        <source>The program depends on an allocation failing</source>
        <translation>程序依赖某次分配失败</translation>
    </message>
    <message>
        <source>The optimizer may elide an allocation, which then succeeds.</source>
        <translation>优化器可以省略内存分配，这时分配就算成功。</translation>
    </message>
    <message>
        <source>The program depends on calls of its own `operator new` or `operator delete`</source>
        <translation>程序依赖对它自己的 `operator new` 或 `operator delete` 的调用</translation>
    </message>
    <message>
        <source>The optimizer may elide an allocation, and those calls with it.</source>
        <translation>优化器可以省略内存分配，这些调用也会随之消失。</translation>
    </message>
    <message>
        <source>The program depends on a builtin whose answer changes with optimization</source>
        <translation>程序依赖某个内建函数，而它的结果随优化而变</translation>
    </message>
    <message>
        <source>Such are `__builtin_constant_p`, `__builtin_object_size` and the addresses of frames.</source>
        <translation>`__builtin_constant_p`、`__builtin_object_size` 和栈帧地址都属于此类。</translation>
    </message>
    <message>
        <source>The program depends on the floating-point environment</source>
        <translation>程序依赖浮点环境</translation>
    </message>
    <message>
        <source>The optimizer ignores rounding modes and exception flags without `#pragma STDC FENV_ACCESS ON`.</source>
        <translation>没有 `#pragma STDC FENV_ACCESS ON` 时，优化器不考虑舍入模式和异常标志。</translation>
    </message>
    <message>
        <source>The program depends on the sign or the bits of a NaN, or on the zero that `fmin` or `fmax` picks</source>
        <translation>程序依赖 NaN 的符号或位模式，或依赖 `fmin`、`fmax` 选中哪个零</translation>
    </message>
    <message>
        <source>Those are unspecified.</source>
        <translation>这些都是未指定的。</translation>
    </message>
    <message>
        <source>The program depends on whether a multiplication and an addition are fused</source>
        <translation>程序依赖乘法和加法是否融合</translation>
    </message>
    <message>
        <source>`-ffp-contract=off` forbids that.</source>
        <translation>`-ffp-contract=off` 可禁止融合。</translation>
    </message>
    <message>
        <source>The program depends on the last digits of a math function&apos;s result</source>
        <translation>程序依赖数学函数结果的最后几位</translation>
    </message>
    <message>
        <source>Those are unspecified, and the optimizer may compute them in another way.</source>
        <translation>这几位是未指定的，优化器可以换一种方式计算。</translation>
    </message>
    <message>
        <source>The program has undefined behaviour: it calls a function with a type that is not the function&apos;s own</source>
        <translation>程序有未定义行为：它以不属于某函数的类型调用该函数</translation>
    </message>
    <message>
        <source>The program has undefined behaviour: one of its assumptions is false</source>
        <translation>程序有未定义行为：它的某个假设不成立</translation>
    </message>
    <message>
        <source>The program has undefined behaviour: a variadic function reads an argument that was not passed as that type</source>
        <translation>程序有未定义行为：可变参数函数读取实参时用的类型与传入时不同</translation>
    </message>
    <message>
        <source>unspecified behaviour</source>
        <translation>未指定行为</translation>
    </message>
    <message>
        <source>The program&apos;s output changes when its objects are moved in memory. It depends on their addresses, or reads something that it never set.</source>
        <translation>程序的输出随对象在内存中的位置而变。它依赖这些对象的地址，或读取了从未赋值的内容。</translation>
    </message>
    <message>
        <source>Checking a C or C++ program needs the sanitizers&apos; runtime of %1. Install libclang-rt-N-dev, where N is its release.</source>
        <translation>检查 C 或 C++ 程序需要 %1 的 sanitizer 运行库。请安装 libclang-rt-N-dev，其中 N 是它的版本号。</translation>
    </message>
    <message>
        <source>clang does not build it with the sanitizers</source>
        <translation>clang 无法在启用 sanitizer 时构建它</translation>
    </message>
    <message>
        <source>The check for %1 did not finish: under it, the program %2.</source>
        <translation>对%1的检查没有完成：检查时程序%2。</translation>
    </message>
    <message>
        <source>%1 (%2:%3).</source>
        <translation>%1（%2:%3）。</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>Line %1: `%2`</source>
        <translation>第 %1 行：`%2`</translation>
    </message>
    <message>
        <source>In @%1: `%2`</source>
        <translation>在 @%1 中：`%2`</translation>
    </message>
    <message>
        <source>The program has undefined behaviour: it breaks the strict aliasing rule, by reading memory as another type than was last stored there</source>
        <translation>程序有未定义行为：它违反严格别名规则，读取内存时用的类型与最后存入的不同</translation>
    </message>
    <message>
        <source>Use `memcpy`, or compile with `-fno-strict-aliasing`.</source>
        <translation>请改用 `memcpy`，或用 `-fno-strict-aliasing` 编译。</translation>
    </message>
    <message>
        <source>The program has undefined behaviour: it changes memory that it reaches both through a `restrict` pointer and in another way</source>
        <translation>程序有未定义行为：它修改的内存既通过 `restrict` 指针、又通过其他途径访问</translation>
    </message>
    <message>
        <source>aliasing</source>
        <translation>别名</translation>
    </message>
    <message>
        <source>The program depends on floating-point results that fast-math lets the optimizer change</source>
        <translation>程序依赖 fast-math 允许优化器改变的浮点结果</translation>
    </message>
    <message>
        <source>Without fast-math it behaves the same.</source>
        <translation>不用 fast-math 时，它的行为相同。</translation>
    </message>
    <message>
        <source>The program depends on a variable that it changes between `setjmp` and `longjmp`</source>
        <translation>程序依赖一个在 `setjmp` 与 `longjmp` 之间被修改的变量</translation>
    </message>
    <message>
        <source>Its value is indeterminate unless it is `volatile`.</source>
        <translation>除非声明为 `volatile`，否则该变量的值不确定。</translation>
    </message>
    <message>
        <source>The program depends on effects of a function that it declares `pure`, `const` or `malloc`</source>
        <translation>程序依赖某个被声明为 `pure`、`const` 或 `malloc` 的函数的副作用</translation>
    </message>
    <message>
        <source>The program depends on a loop without side effects that does not end</source>
        <translation>程序依赖一个没有副作用且不会结束的循环</translation>
    </message>
    <message>
        <source>The optimizer may assume that such a loop ends, unless given `-fno-finite-loops`.</source>
        <translation>除非给出 `-fno-finite-loops`，否则优化器可以假定这种循环会结束。</translation>
    </message>
    <message>
        <source>The program has undefined behaviour, so the optimizer may change what it does: %1</source>
        <translation>程序有未定义行为，因此优化器可以改变它的行为：%1</translation>
    </message>
    <message>
        <source>it calls a function through a pointer of another type</source>
        <translation>它通过另一种类型的指针调用函数</translation>
    </message>
    <message>
        <source>it writes to memory that is read-only or not its own</source>
        <translation>它写入只读的或不属于它的内存</translation>
    </message>
    <message>
        <source>AddressSanitizer reports %1</source>
        <translation>AddressSanitizer 报告了 %1</translation>
    </message>
    <message>
        <source>undefined behaviour</source>
        <translation>未定义行为</translation>
    </message>
    <message>
        <source>it uses memory that is uninitialized, or was given back</source>
        <translation>它使用了未初始化或已归还的内存</translation>
    </message>
    <message>
        <source>uninitialized memory</source>
        <translation>未初始化内存</translation>
    </message>
    <message>
        <source>This investigation was not saved.</source>
        <translation>此次调查未能保存。</translation>
    </message>
    <message>
        <source>The end of this investigation was not saved.</source>
        <translation>此次调查的最后部分未能保存。</translation>
    </message>
    <message>
        <source>Reproducing the failure</source>
        <translation>正在复现故障</translation>
    </message>
    <message>
        <source>The earlier runs were not saved, or were made with another build of LLVM, so this is a new investigation.</source>
        <translation>之前的运行没有保存，或来自另一个 LLVM 构建，因此这是一次新的调查。</translation>
    </message>
    <message>
        <source>the script %1</source>
        <translation>脚本 %1</translation>
    </message>
    <message>
        <source>clang, on source that may include any file</source>
        <translation>clang，而源码可能包含任意文件</translation>
    </message>
    <message>
        <source>an assembler, on code that may include any file</source>
        <translation>汇编器，用于可能包含任意文件的代码</translation>
    </message>
    <message>
        <source>the argument %1</source>
        <translation>参数 %1</translation>
    </message>
    <message>
        <source>Running this investigation again would use:</source>
        <translation>再次运行此调查将会用到：</translation>
    </message>
    <message>
        <source>%1 is not JSON: %2.</source>
        <translation>%1 不是 JSON：%2。</translation>
    </message>
    <message>
        <source>%1 needs &quot;kind&quot;, &quot;input&quot;, &quot;args&quot; and &quot;fix&quot;.</source>
        <translation>%1 需要 &quot;kind&quot;、&quot;input&quot;、&quot;args&quot; 和 &quot;fix&quot;。</translation>
    </message>
    <message>
        <source>%1 was seeded with another build of the toolchain.</source>
        <translation>%1 的故障是用工具链的另一个构建植入的。</translation>
    </message>
    <message>
        <source>%1 has no subfolder with a case.json.</source>
        <translation>%1 没有含 case.json 的子文件夹。</translation>
    </message>
    <message>
        <source>A lit test is written for opt or llc, and this failure needs clang. The format markdown has its code and command.</source>
        <translation>lit 测试是为 opt 或 llc 编写的，而此故障需要 clang。Markdown 格式中有它的代码和命令。</translation>
    </message>
    <message>
        <source>Wrong code from the back end shows only when the program is run, which a lit test does not do. The format markdown has its code and command.</source>
        <translation>后端生成的错误代码只在运行程序时才显现，而 lit 测试不运行程序。Markdown 格式中有它的代码和命令。</translation>
    </message>
    <message>
        <source>The wrong output was not saved, so a test cannot reject it. Localize the input again.</source>
        <translation>错误的输出没有保存，因此测试无法拒绝它。请重新定位该输入。</translation>
    </message>
    <message>
        <source>There are no failing runs to check a fix against. Localize the failure first.</source>
        <translation>没有可用来检验修复的失败运行。请先定位故障。</translation>
    </message>
    <message>
        <source>No file in %1 has been edited yet.</source>
        <translation>%1 中还没有文件被修改过。</translation>
    </message>
    <message>
        <source>Rerunning the failing variants</source>
        <translation>正在重新运行失败的变体</translation>
    </message>
    <message>
        <source>Cannot merge the edits: %1</source>
        <translation>无法合并修改：%1</translation>
    </message>
    <message>
        <source>The toolchain %1 has no source file %2. Give its whole path, such as llvm/lib/Transforms/Scalar/GVN.cpp.</source>
        <translation>工具链 %1 中没有源文件 %2。请给出完整路径，例如 llvm/lib/Transforms/Scalar/GVN.cpp。</translation>
    </message>
    <message>
        <source>The original of %1 is not in the cache, so no patch can be made. Your edits are still in %2. Run `culprit toolchain add %3`, and try again.</source>
        <translation>缓存中没有 %1 的原始版本，因此无法生成补丁。你的修改仍在 %2 中。请运行 `culprit toolchain add %3`，然后重试。</translation>
    </message>
    <message>
        <source>Cannot compare %1: %2</source>
        <translation>无法比较 %1：%2</translation>
    </message>
    <message>
        <source>Cannot delete %1</source>
        <translation>无法删除 %1</translation>
    </message>
    <message>
        <source>This toolchain has no probes in %1.</source>
        <translation>此工具链在 %1 中没有探针。</translation>
    </message>
    <message>
        <source>The oracle rdt needs gcc, which is not installed.</source>
        <translation>判定方式 rdt 需要 gcc，但尚未安装。</translation>
    </message>
    <message>
        <source>opt refuses the input or the arguments</source>
        <translation>opt 不接受输入或参数</translation>
    </message>
    <message>
        <source>LLVM reports it on purpose</source>
        <translation>LLVM 是有意报告它的</translation>
    </message>
    <message>
        <source>it does not fail on every run</source>
        <translation>并非每次运行都失败</translation>
    </message>
    <message>
        <source>it is wrong only for undef</source>
        <translation>只对 undef 才出错</translation>
    </message>
    <message>
        <source>the target has no scalable vectors</source>
        <translation>目标平台没有可伸缩向量</translation>
    </message>
    <message>
        <source>an option allows it by design</source>
        <translation>某个选项本就允许这种变化</translation>
    </message>
    <message>
        <source>the release&apos;s own opt does not fail</source>
        <translation>该版本自带的 opt 不失败</translation>
    </message>
    <message>
        <source>it does not reproduce</source>
        <translation>无法复现</translation>
    </message>
    <message>
        <source>no step is shown to be illegal</source>
        <translation>尚未证明任何一步不合法</translation>
    </message>
    <message>
        <source>it does not fail in a new process</source>
        <translation>在新进程中不失败</translation>
    </message>
    <message>
        <source>None of the programs can be used. They must be valid for this LLVM, define a function, and not be tests that are meant to fail.</source>
        <translation>这些程序都无法使用。它们必须对此 LLVM 合法、定义了函数，并且不是本就应当失败的测试。</translation>
    </message>
    <message>
        <source>Cannot create a folder in %1: %2</source>
        <translation>无法在 %1 中创建文件夹：%2</translation>
    </message>
    <message>
        <source>Cannot create the folder %1.</source>
        <translation>无法创建文件夹 %1。</translation>
    </message>
    <message>
        <source>Another hunt is using %1.</source>
        <translation>另一次搜寻正在使用 %1。</translation>
    </message>
    <message>
        <source>Cannot write to %1.</source>
        <translation>无法写入 %1。</translation>
    </message>
    <message>
        <source>%1 is from a newer Culprit.</source>
        <translation>%1 来自较新的 Culprit。</translation>
    </message>
    <message>
        <source>%1 is damaged, or is not the record of a hunt.</source>
        <translation>%1 已损坏，或不是搜寻记录。</translation>
    </message>
    <message>
        <source>%1 holds a hunt with the toolchain %2 and the method %3, and cannot go on with the toolchain %4 and the method %5.</source>
        <translation>%1 中的搜寻用的是工具链 %2 和方法 %3，不能改用工具链 %4 和方法 %5 继续。</translation>
    </message>
    <message>
        <source>There are no programs to test.</source>
        <translation>没有可测试的程序。</translation>
    </message>
    <message>
        <source>Files that cannot be used: %1.</source>
        <translation>无法使用的文件：%1 个。</translation>
    </message>
    <message>
        <source>Csmith is not installed, so no programs are generated.</source>
        <translation>未安装 Csmith，因此不会生成程序。</translation>
    </message>
    <message>
        <source>%1 is not a folder with IR, C or C++ files in it.</source>
        <translation>%1 不是含有 IR、C 或 C++ 文件的文件夹。</translation>
    </message>
    <message>
        <source>Ignored `%1`: Culprit decides what clang writes.</source>
        <translation>已忽略 `%1`：clang 的输出由 Culprit 决定。</translation>
    </message>
    <message>
        <source>The passes run on clang&apos;s IR for `-O0`, without `optnone`. Its functions are `noinline`; add `-O2` to start from the IR for that level.</source>
        <translation>这些 pass 作用于 clang 在 `-O0` 下生成的 IR（不带 `optnone`）。其中的函数带有 `noinline`；加上 `-O2` 可改从该级别的 IR 开始。</translation>
    </message>
    <message>
        <source>No passes or optimization level were given, so `-O2` is used.</source>
        <translation>没有给出 pass 或优化级别，因此使用 `-O2`。</translation>
    </message>
    <message>
        <source>With `-flto`, only the passes that run before linking are reproduced.</source>
        <translation>使用 `-flto` 时，只复现链接之前运行的 pass。</translation>
    </message>
    <message>
        <source>`%1` needs a value.</source>
        <translation>`%1` 需要一个值。</translation>
    </message>
    <message>
        <source>`%1` is not an option. The input is given apart from these.</source>
        <translation>`%1` 不是选项。输入与这些参数是分开给出的。</translation>
    </message>
    <message>
        <source>clang&apos;s front end fails on %1: %2</source>
        <translation>clang 的前端处理 %1 时失败：%2</translation>
    </message>
    <message>
        <source>clang cannot compile %1:</source>
        <translation>clang 无法编译 %1：</translation>
    </message>
    <message>
        <source>With these arguments, clang makes no IR from %1.</source>
        <translation>使用这些参数时，clang 不会从 %1 生成 IR。</translation>
    </message>
    <message>
        <source>The instrumented opt does not run. Remove the toolchain, and add it again.</source>
        <translation>插桩的 opt 无法运行。请移除该工具链，再重新添加。</translation>
    </message>
    <message>
        <source>LLVM does not finish reading it.</source>
        <translation>LLVM 无法读完它。</translation>
    </message>
    <message>
        <source>LLVM crashes while reading it, before any pass runs. It may be nested too deeply.</source>
        <translation>LLVM 在读取它时崩溃，此时还没有 pass 运行。它可能嵌套得太深。</translation>
    </message>
    <message>
        <source>The IR&apos;s `!llvm.gcov` names files that every run would overwrite. Leave it out.</source>
        <translation>IR 中的 `!llvm.gcov` 指定了一些文件，每次运行都会覆盖它们。请去掉它。</translation>
    </message>
    <message>
        <source>The IR&apos;s brackets are nested more than %1 deep.</source>
        <translation>IR 的括号嵌套超过了 %1 层。</translation>
    </message>
    <message>
        <source>%1 is not valid IR for this LLVM:</source>
        <translation>%1 对此 LLVM 而言不是合法的 IR：</translation>
    </message>
    <message>
        <source>opt rejects the arguments:</source>
        <translation>opt 不接受这些参数：</translation>
    </message>
    <message>
        <source>It did not fail that way, so `%1` was used after all.</source>
        <translation>那样并未失败，因此最终还是使用了 `%1`。</translation>
    </message>
    <message>
        <source>There is no example named &apos;%1&apos;. Choose one of: %2.</source>
        <translation>没有名为“%1”的示例。可选：%2。</translation>
    </message>
    <message>
        <source>`%1` is not an option of llc.</source>
        <translation>`%1` 不是 llc 的选项。</translation>
    </message>
    <message>
        <source>Ignored `%1`: Culprit decides what llc reads and writes.</source>
        <translation>已忽略 `%1`：llc 读写什么由 Culprit 决定。</translation>
    </message>
    <message>
        <source>Read `%1` as `-passes=%2`.</source>
        <translation>已把 `%1` 理解为 `-passes=%2`。</translation>
    </message>
    <message>
        <source>Ignored `%1`: Culprit decides what opt prints, writes and verifies.</source>
        <translation>已忽略 `%1`：opt 打印、写入和校验什么由 Culprit 决定。</translation>
    </message>
    <message>
        <source>Ignored `%1`: the input is given apart from opt&apos;s arguments.</source>
        <translation>已忽略 `%1`：输入与 opt 的参数是分开给出的。</translation>
    </message>
    <message>
        <source>`%1` is not an option of opt. Passes are given as `-passes=NAMES`.</source>
        <translation>`%1` 不是 opt 的选项。pass 应写作 `-passes=NAMES`。</translation>
    </message>
    <message>
        <source>No passes were given. Add those that fail, such as `-passes=sroa,gvn` or `-O2`. For a bug in code generation, use `--tool llc`.</source>
        <translation>没有给出 pass。请加上出错的 pass，例如 `-passes=sroa,gvn` 或 `-O2`。如果缺陷在代码生成中，请使用 `--tool llc`。</translation>
    </message>
    <message>
        <source>`%1` is not a pass that `opt --print-passes` lists.</source>
        <translation>`%1` 不在 `opt --print-passes` 列出的 pass 之中。</translation>
    </message>
    <message>
        <source>has a `)` that closes nothing</source>
        <translation>有多余的 `)`</translation>
    </message>
    <message>
        <source>lacks a comma</source>
        <translation>缺少逗号</translation>
    </message>
    <message>
        <source>is nested more than %1 deep</source>
        <translation>嵌套超过了 %1 层</translation>
    </message>
    <message>
        <source>has more than %1 passes</source>
        <translation>的 pass 超过了 %1 个</translation>
    </message>
    <message>
        <source>lacks the `)` that closes `%1(`</source>
        <translation>缺少与 `%1(` 配对的 `)`</translation>
    </message>
    <message>
        <source>has nothing inside `%1()`</source>
        <translation>的 `%1()` 中没有内容</translation>
    </message>
    <message>
        <source>lacks a pass name</source>
        <translation>缺少 pass 名称</translation>
    </message>
    <message>
        <source>has unbalanced `&lt;` and `&gt;` in `%1` (parameters are separated by `;`)</source>
        <translation>在 `%1` 中的 `&lt;` 和 `&gt;` 不配对（参数之间用 `;` 分隔）</translation>
    </message>
    <message>
        <source>The pipeline %1.</source>
        <translation>流水线%1。</translation>
    </message>
    <message>
        <source>The pipeline %1, near `%2`.</source>
        <translation>流水线%1，位于 `%2` 附近。</translation>
    </message>
    <message>
        <source>`%1` cannot hold other passes. Those that can are module, coro-cond, cgscc, devirt&lt;N&gt;, function, loop and loop-mssa.</source>
        <translation>`%1` 不能包含其他 pass。可以包含的有 module、coro-cond、cgscc、devirt&lt;N&gt;、function、loop 和 loop-mssa。</translation>
    </message>
    <message>
        <source>`%1` cannot run inside a %2 pipeline. The first pass sets the level of the whole list, so wrap the inner passes, as in `function(sroa),globalopt`.</source>
        <translation>`%1` 不能在 %2 流水线中运行。第一个 pass 决定整个列表的层级，因此请把内层的 pass 包起来，例如 `function(sroa),globalopt`。</translation>
    </message>
    <message>
        <source>Did you mean `%1`?</source>
        <translation>是不是想写 `%1`？</translation>
    </message>
    <message>
        <source>`opt --print-passes` lists them all.</source>
        <translation>`opt --print-passes` 会列出全部 pass。</translation>
    </message>
    <message>
        <source>Unknown pass `%1`.</source>
        <translation>未知的 pass `%1`。</translation>
    </message>
    <message>
        <source>The pipeline holds no passes.</source>
        <translation>流水线中没有 pass。</translation>
    </message>
    <message>
        <source>`%1` writes a graph to a file on every run. Leave it out.</source>
        <translation>`%1` 每次运行都会把图写入文件。请去掉它。</translation>
    </message>
    <message>
        <source>The editor &quot;%1&quot; could not be started.</source>
        <translation>无法启动编辑器“%1”。</translation>
    </message>
    <message>
        <source>gdb cannot be given the name &quot;%1&quot;.</source>
        <translation>无法把名称“%1”传给 gdb。</translation>
    </message>
    <message>
        <source>The toolchain &quot;%1&quot; is not built on this computer, or has been edited since.</source>
        <translation>工具链“%1”未在本机构建，或此后被修改过。</translation>
    </message>
    <message>
        <source>the two files define no function of the same name</source>
        <translation>两个文件没有定义同名的函数</translation>
    </message>
    <message>
        <source>Reducing the input</source>
        <translation>正在约简输入</translation>
    </message>
    <message>
        <source>The failure comes and goes as LLVM&apos;s objects move in memory, so a run that passes is weak evidence.</source>
        <translation>故障随 LLVM 对象在内存中的位置时有时无，因此通过的运行只是弱证据。</translation>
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
        <source>No transform or analysis with probes was running at the failure. It may lie in code that is not ranked, such as a target, code generation or the pass manager.</source>
        <translation>故障发生时，没有带探针的变换或分析在运行。问题可能位于不参与排名的代码中，例如目标后端、代码生成或 pass 管理器。</translation>
    </message>
    <message>
        <source>It now fails in another way: %1</source>
        <translation>现在它以另一种方式失败：%1</translation>
    </message>
    <message>
        <source>Searching for runs that pass</source>
        <translation>正在搜索能通过的运行</translation>
    </message>
    <message>
        <source>The files do not make one program: %1.</source>
        <translation>这些文件无法组成一个程序：%1。</translation>
    </message>
    <message>
        <source>the IR helper crashed or took too long</source>
        <translation>IR 辅助进程崩溃或超时</translation>
    </message>
    <message>
        <source>%1, and then %2</source>
        <translation>%1，然后%2</translation>
    </message>
    <message>
        <source>cannot mutate the program: %1</source>
        <translation>无法变异程序：%1</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>空内容</translation>
    </message>
    <message>
        <source>%1 on line %2</source>
        <translation>%1（第 %2 行）</translation>
    </message>
    <message>
        <source>prints %1 to standard error and %2</source>
        <translation>向标准错误输出 %1，然后%2</translation>
    </message>
    <message>
        <source>prints %1 and %2</source>
        <translation>输出 %1，然后%2</translation>
    </message>
    <message>
        <source>exits with status %1</source>
        <translation>以状态 %1 退出</translation>
    </message>
    <message>
        <source>is killed by signal %1 (%2)</source>
        <translation>被信号 %1（%2）终止</translation>
    </message>
    <message>
        <source>tries to use files, the network, threads or other processes, which the sandbox forbids</source>
        <translation>试图使用文件、网络、线程或其他进程，而沙箱不允许</translation>
    </message>
    <message>
        <source>does not end within %1 s of CPU time</source>
        <translation>在 %1 秒 CPU 时间内没有结束</translation>
    </message>
    <message>
        <source>goes over the limit on output</source>
        <translation>输出超出上限</translation>
    </message>
    <message>
        <source>goes over the limit on memory</source>
        <translation>内存超出上限</translation>
    </message>
    <message>
        <source>cannot be run: %1</source>
        <translation>无法运行：%1</translation>
    </message>
    <message>
        <source>The program was given no arguments and empty input, which may be why it goes wrong. Put the input that shows the bug into the program itself.
%1</source>
        <translation>程序没有得到参数，输入也为空，这可能正是它出错的原因。请把能触发缺陷的输入写进程序本身。
%1</translation>
    </message>
    <message>
        <source>The program aborts whether or not it is optimized. Make it run to its end.</source>
        <translation>无论是否优化，程序都会中止。请让它运行到结束。</translation>
    </message>
    <message>
        <source>With no arguments and empty input, the program does little and %1. Put the input that shows the bug into the program itself.</source>
        <translation>没有参数且输入为空时，程序几乎没做什么就%1。请把能触发缺陷的输入写进程序本身。</translation>
    </message>
    <message>
        <source>Even unoptimized, the program %1. Cut it down to one that runs to its end on this machine, or judge it with `--oracle script:PATH`.</source>
        <translation>即使不优化，程序也会%1。请把它精简为能在本机运行完的程序，或用 `--oracle script:PATH` 来判定。</translation>
    </message>
    <message>
        <source>Unoptimized, the program %1 with one instruction selector, but %2 with another. The back end may be wrong even at `-O0`: try that level.</source>
        <translation>未优化时，程序在一种指令选择器下%1，在另一种下却%2。后端可能在 `-O0` 下就有错：请试试该级别。</translation>
    </message>
    <message>
        <source>The program depends on the macro `%1`, which changes with the level</source>
        <translation>程序依赖宏 `%1`，而它随优化级别而变</translation>
    </message>
    <message>
        <source>The difference is there before any pass runs, so it comes from clang&apos;s front end or from a header. At this level the program %1; at `-O0` it %2. Compare what `clang -E` prints at the two levels.</source>
        <translation>差异在任何 pass 运行之前就已存在，因此来自 clang 的前端或某个头文件。在这一级别下程序%1；在 `-O0` 下它%2。请比较 `clang -E` 在这两个级别下的输出。</translation>
    </message>
    <message>
        <source>The optimized program %1. Judge it with `--oracle script:PATH`.</source>
        <translation>优化后的程序%1。请用 `--oracle script:PATH` 来判定。</translation>
    </message>
    <message>
        <source>At `-O0` the program %1. Make it build at that level too.</source>
        <translation>在 `-O0` 下，程序%1。请让它在该级别下也能构建。</translation>
    </message>
    <message>
        <source>The program behaves the same without the passes that run in the linker, which were not tried. Give the linker&apos;s IR, from `-Wl,--save-temps`, with `-passes=lto&lt;O2&gt;`.</source>
        <translation>不运行链接器中的 pass 时，程序的行为相同；这些 pass 没有尝试过。请给出用 `-Wl,--save-temps` 得到的链接器 IR，参数用 `-passes=lto&lt;O2&gt;`。</translation>
    </message>
    <message>
        <source>The compiler finishes, and the optimized program behaves the same.</source>
        <translation>编译器正常结束，优化后的程序行为不变。</translation>
    </message>
    <message>
        <source>The bug does not need fast-math, so that was taken out of the IR.</source>
        <translation>该缺陷不需要 fast-math 也会出现，因此已把它从 IR 中去掉。</translation>
    </message>
    <message>
        <source>Part of the output is unspecified, and was not compared. %1</source>
        <translation>部分输出是未指定的，没有参与比较。%1</translation>
    </message>
    <message>
        <source>The optimized IR behaves well, except with LLVM&apos;s simplest code generator: the program %1 unoptimized, but %2 there. Give that IR to `--tool llc` with `-O0`.</source>
        <translation>优化后的 IR 行为正常，唯独用 LLVM 最简单的代码生成器时例外：程序未优化时%1，用该生成器时却%2。请把该 IR 交给 `--tool llc`，参数用 `-O0`。</translation>
    </message>
    <message>
        <source>Unoptimized, the program %1; as the command builds it, it %2.</source>
        <translation>未优化时程序%1；按该命令构建后它%2。</translation>
    </message>
    <message>
        <source>This processor may lack an instruction: try on one that has all that the command allows.</source>
        <translation>本机的处理器可能缺少某条指令：请换一个支持该命令所允许的全部指令的处理器再试。</translation>
    </message>
    <message>
        <source>Make the program smaller or quicker.</source>
        <translation>请让程序更小或更快。</translation>
    </message>
    <message>
        <source>Its inline assembly may have wrong constraints, which no check covers. Try without it.</source>
        <translation>其中内联汇编的约束可能有误，而没有检查能发现这一点。请去掉它再试。</translation>
    </message>
    <message>
        <source>The machine code is right if the IR loses its flags and metadata, so either a pass added a false one or the back end misuses one. Reduce the program to one without the C++ library.</source>
        <translation>去掉 IR 的标志和元数据后，机器码是正确的，因此要么某个 pass 加上了不成立的标志或元数据，要么后端误用了它们。请把程序约简到不使用 C++ 标准库。</translation>
    </message>
    <message>
        <source>The instrumented opt was killed twice in a row.</source>
        <translation>插桩的 opt 连续两次被终止。</translation>
    </message>
    <message>
        <source>`licm` needs MemorySSA. Wrap it, as in `loop-mssa(licm)`.</source>
        <translation>`licm` 需要 MemorySSA。请把它包起来，如 `loop-mssa(licm)`。</translation>
    </message>
    <message>
        <source>The compiler finishes, code generation included.</source>
        <translation>编译器正常结束，包括代码生成。</translation>
    </message>
    <message>
        <source>The compiler finishes and its result is valid IR.</source>
        <translation>编译器正常结束，结果是合法的 IR。</translation>
    </message>
    <message>
        <source>That oracle compares IR, and llc makes none. Use `auto`, `run` or `crash`.</source>
        <translation>该判定方式比较的是 IR，而 llc 不生成 IR。请使用 `auto`、`run` 或 `crash`。</translation>
    </message>
    <message>
        <source>%1 has no main function to run. Use the refine oracle.</source>
        <translation>%1 没有可运行的 main 函数。请使用 refine 判定方式。</translation>
    </message>
    <message>
        <source>Running the program did not show a bug, so this one was found by trying inputs on its functions.</source>
        <translation>运行程序没有显示出缺陷，所以这个缺陷是通过对它的函数尝试各种输入找到的。</translation>
    </message>
    <message>
        <source>Code generation finishes, but without a `main` its machine code cannot be run. Add one that shows the wrong result, or use `--oracle crash` if the bug is a crash.</source>
        <translation>代码生成正常结束，但没有 `main`，机器码无法运行。请加上一个能显示错误结果的 `main`；如果缺陷是崩溃，请使用 `--oracle crash`。</translation>
    </message>
    <message>
        <source>The optimizer finishes, and no input was found on which the result differs.</source>
        <translation>优化器正常结束，且没有找到使结果不同的输入。</translation>
    </message>
    <message>
        <source>Add a `main` that shows the wrong result, or judge it with `--oracle script:PATH`.</source>
        <translation>请加上一个能显示错误结果的 `main`，或用 `--oracle script:PATH` 来判定。</translation>
    </message>
    <message>
        <source>The script finds the bug even where no pass has run. It must exit with 0 only if the second file is wrong.</source>
        <translation>即使没有运行任何 pass，脚本也报告发现了缺陷。它只应在第二个文件有错时以 0 退出。</translation>
    </message>
    <message>
        <source>The compiler finishes, and the script accepts the result.</source>
        <translation>编译器正常结束，脚本接受其结果。</translation>
    </message>
    <message>
        <source>Mend the script.</source>
        <translation>请修正脚本。</translation>
    </message>
    <message>
        <source>The compiler finishes, but its result could not be judged: %1.</source>
        <translation>编译器正常结束，但无法判定其结果：%1。</translation>
    </message>
    <message>
        <source>Its field &quot;%1&quot; cannot be right.</source>
        <translation>其字段“%1”有误。</translation>
    </message>
    <message>
        <source>%1 functions tie for first place.</source>
        <translation>%1 个函数并列第一。</translation>
    </message>
    <message>
        <source>The evidence is weak. The best guess is %1, %2:%3.</source>
        <translation>证据较弱。最可能的是 %1（%2:%3）。</translation>
    </message>
    <message>
        <source>Look first at %1, %2:%3.</source>
        <translation>请先查看 %1（%2:%3）。</translation>
    </message>
    <message>
        <source>The fault lies in clang&apos;s front end, which Culprit does not rank.</source>
        <translation>问题在 clang 的前端，Culprit 不对前端排名。</translation>
    </message>
    <message>
        <source>The fault lies in LLVM&apos;s back end, which Culprit does not rank.</source>
        <translation>问题在 LLVM 的后端，Culprit 不对后端排名。</translation>
    </message>
    <message>
        <source>The optimizer fails inside clang but not inside opt, so there is nothing to rank by.</source>
        <translation>优化器在 clang 中失败，在 opt 中却不失败，因此无从排名。</translation>
    </message>
    <message>
        <source>Stopped before any run passed.</source>
        <translation>停止时还没有任何运行通过。</translation>
    </message>
    <message>
        <source>No variant was run, so there is nothing to rank by.</source>
        <translation>没有运行任何变体，因此无从排名。</translation>
    </message>
    <message>
        <source>None of %1 sequences passed, so there is nothing to rank by.</source>
        <translation>%1 个序列中没有一个通过，因此没有可用于排名的依据。</translation>
    </message>
    <message>
        <source>None of %1 variants passed, so there is nothing to rank by.</source>
        <translation>%1 个变体中没有一个通过，因此没有可用于排名的依据。</translation>
    </message>
    <message>
        <source>The method &quot;auto&quot; also varies other things.</source>
        <translation>“auto”方法还会改变其他因素。</translation>
    </message>
    <message>
        <source>The failure did not reproduce.</source>
        <translation>故障未能复现。</translation>
    </message>
    <message>
        <source>Culprit could not tell.</source>
        <translation>Culprit 无法判定。</translation>
    </message>
    <message>
        <source>The failure is in clang&apos;s front end, which has no probes.</source>
        <translation>故障位于 clang 的前端，那里没有探针。</translation>
    </message>
    <message>
        <source>The failure is in the back end, which has no probes.</source>
        <translation>故障位于后端，那里没有探针。</translation>
    </message>
    <message>
        <source>Only the release&apos;s own clang fails, and it has no probes.</source>
        <translation>只有该版本自带的 clang 会失败，而它没有探针。</translation>
    </message>
    <message>
        <source>So there is no run of the instrumented opt to repeat.</source>
        <translation>因此没有可供重复的插桩 opt 运行。</translation>
    </message>
    <message>
        <source>The guilty pass has not been found yet.</source>
        <translation>还没有找到出错的 pass。</translation>
    </message>
    <message>
        <source>The Culprit that saved this investigation did not keep its IR. Localize the input again.</source>
        <translation>保存这次调查的 Culprit 没有保留它的 IR。请重新定位该输入。</translation>
    </message>
    <message>
        <source>This investigation ended before the guilty pass was found.</source>
        <translation>此次调查在找到出错的 pass 之前就结束了。</translation>
    </message>
    <message>
        <source>Stopped before the failure was reproduced.</source>
        <translation>停止时故障尚未复现。</translation>
    </message>
    <message>
        <source>The behaviour changes at this step, but the change was not shown to be illegal, so the program may be at fault.</source>
        <translation>行为在这一步发生了变化，但尚未证明该变化不合法，因此问题可能出在程序本身。</translation>
    </message>
    <message>
        <source>the program</source>
        <translation>程序</translation>
    </message>
    <message>
        <source>Exit status %1</source>
        <translation>退出状态 %1</translation>
    </message>
    <message>
        <source>Assertion `%1` failed</source>
        <translation>断言 `%1` 失败</translation>
    </message>
    <message>
        <source>Unreachable code reached: %1</source>
        <translation>到达了不可达代码：%1</translation>
    </message>
    <message>
        <source>Fatal error: %1</source>
        <translation>致命错误：%1</translation>
    </message>
    <message>
        <source>Wrong code from the back end</source>
        <translation>后端生成了错误代码</translation>
    </message>
    <message>
        <source>Wrong code</source>
        <translation>错误代码</translation>
    </message>
    <message>
        <source>Wrong code (or a change that %1 allows by design)</source>
        <translation>错误代码（或 %1 按设计允许的改变）</translation>
    </message>
    <message>
        <source>%1 after %2</source>
        <translation>%2 之后出现%1</translation>
    </message>
    <message>
        <source>the front end</source>
        <translation>前端</translation>
    </message>
    <message>
        <source>the back end</source>
        <translation>后端</translation>
    </message>
    <message>
        <source>the optimizer</source>
        <translation>优化器</translation>
    </message>
    <message>
        <source>Invalid IR after %1: %2</source>
        <translation>%1 之后 IR 无效：%2</translation>
    </message>
    <message>
        <source>%1 does not finish</source>
        <translation>%1 不结束</translation>
    </message>
    <message>
        <source>%1 runs out of memory</source>
        <translation>%1 耗尽内存</translation>
    </message>
    <message>
        <source>%1 in a recursion through %2</source>
        <translation>%1，位于经过 %2 的递归中</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%2 中的%1</translation>
    </message>
    <message>
        <source>its machine code cannot be made for the sandbox</source>
        <translation>无法为沙箱生成它的机器码</translation>
    </message>
    <message>
        <source>the unoptimized program does not run cleanly to its end</source>
        <translation>未优化的程序不能干净地运行到结束</translation>
    </message>
    <message>
        <source>the optimized program %1</source>
        <translation>优化后的程序%1</translation>
    </message>
    <message>
        <source>has defined behaviour in the program&apos;s own run</source>
        <translation>在程序自身的运行中行为有定义</translation>
    </message>
    <message>
        <source>has undefined behaviour: `%1` gets poison or divides by zero</source>
        <translation>有未定义行为：`%1` 得到 poison 或除以零</translation>
    </message>
    <message>
        <source>the instrumented opt was killed</source>
        <translation>插桩的 opt 被终止了</translation>
    </message>
    <message>
        <source>only floating-point results differ, which the program&apos;s fast-math flags allow</source>
        <translation>只有浮点结果不同，而程序的 fast-math 标志允许这种差异</translation>
    </message>
    <message>
        <source>the unoptimized program does not behave the same way on every run</source>
        <translation>未优化的程序每次运行的行为不一致</translation>
    </message>
    <message>
        <source>the unoptimized program has undefined behaviour: %1</source>
        <translation>未优化的程序有未定义行为：%1</translation>
    </message>
    <message>
        <source>the optimized program behaves well with another instruction selector, so the fault may lie in the back end</source>
        <translation>换用另一种指令选择器后，优化后的程序行为正常，因此问题可能在后端</translation>
    </message>
    <message>
        <source>the unoptimized program %1</source>
        <translation>未优化的程序%1</translation>
    </message>
    <message>
        <source>There is no oracle script at %1.</source>
        <translation>%1 处没有判定脚本。</translation>
    </message>
    <message>
        <source>The oracle script %1 is not executable. Use `chmod +x` on it.</source>
        <translation>判定脚本 %1 不可执行。请对它执行 `chmod +x`。</translation>
    </message>
    <message>
        <source>the oracle script did not end within %1 s</source>
        <translation>判定脚本在 %1 秒内没有结束</translation>
    </message>
    <message>
        <source>the oracle script was killed by signal %1</source>
        <translation>判定脚本被信号 %1 终止</translation>
    </message>
    <message>
        <source>the oracle script could not run a command: %1</source>
        <translation>判定脚本无法运行某条命令：%1</translation>
    </message>
    <message>
        <source>the script finds no bug</source>
        <translation>脚本没有发现缺陷</translation>
    </message>
    <message>
        <source>the script finds the bug</source>
        <translation>脚本发现了缺陷</translation>
    </message>
    <message>
        <source>Generating programs needs Csmith. Install csmith and libcsmith-dev.</source>
        <translation>生成程序需要 Csmith。请安装 csmith 和 libcsmith-dev。</translation>
    </message>
    <message>
        <source>the program behaves differently even before any pass runs</source>
        <translation>还没有运行任何 pass，程序的行为就已不同</translation>
    </message>
    <message>
        <source>the program has no C source for gcc</source>
        <translation>该程序没有可供 gcc 编译的 C 源码</translation>
    </message>
    <message>
        <source>gcc&apos;s build %1</source>
        <translation>gcc 的构建%1</translation>
    </message>
    <message>
        <source>the compilers disagree before either optimizes: clang&apos;s build %1, and gcc&apos;s %2</source>
        <translation>两个编译器在优化之前就不一致：clang 的构建%1，而 gcc 的%2</translation>
    </message>
    <message>
        <source>Comparing with another compiler needs gcc. Install it.</source>
        <translation>与另一个编译器比较需要 gcc。请安装它。</translation>
    </message>
    <message>
        <source>gcc does not compile it</source>
        <translation>gcc 不能编译它</translation>
    </message>
    <message>
        <source>Line %1 keeps changing the IR.</source>
        <translation>第 %1 行在不停地修改 IR。</translation>
    </message>
    <message>
        <source>Line %1 made or changed the offending instruction.</source>
        <translation>第 %1 行创建或修改了出问题的指令。</translation>
    </message>
    <message>
        <source>its function made the offending edit</source>
        <translation>其函数做出了有问题的修改</translation>
    </message>
    <message>
        <source>The counts are of runs in which a condition on that line was %1.</source>
        <translation>统计的是该行某个条件为 %1 的运行。</translation>
    </message>
    <message>
        <source>The failure goes away if a condition on line %1 is forced to %2.</source>
        <translation>把第 %1 行的某个条件强制为 %2，故障就会消失。</translation>
    </message>
    <message>
        <source>forcing the condition the other way cures the failure</source>
        <translation>强制该条件取相反值后，失败消失</translation>
    </message>
    <message>
        <source>it is in the IR&apos;s own classes</source>
        <translation>它位于 IR 自身的类中</translation>
    </message>
    <message>
        <source>for the distance of the nearest passing run that skips it</source>
        <translation>来自跳过了它的最近通过运行的距离</translation>
    </message>
    <message>
        <source>Only %1 of LLVM&apos;s small regression tests go this way through line %2.</source>
        <translation>LLVM 的小型回归测试中只有 %1 个这样经过第 %2 行。</translation>
    </message>
    <message>
        <source>None of LLVM&apos;s small regression tests goes this way through line %1.</source>
        <translation>LLVM 的小型回归测试中没有一个这样经过第 %1 行。</translation>
    </message>
    <message>
        <source>Only 1 of LLVM&apos;s small regression tests goes this way through line %1.</source>
        <translation>LLVM 的小型回归测试中只有 1 个这样经过第 %1 行。</translation>
    </message>
    <message>
        <source>for LLVM&apos;s regression tests that execute it</source>
        <translation>来自执行了它的 LLVM 回归测试</translation>
    </message>
    <message>
        <source>for the runs that fail alike and skip it</source>
        <translation>因为有同样失败的运行跳过了它</translation>
    </message>
    <message>
        <source>for the failing programs that skip it</source>
        <translation>因为有失败的程序跳过了它</translation>
    </message>
    <message>
        <source>for the other failing runs that skip it</source>
        <translation>因为有其他失败的运行跳过了它</translation>
    </message>
    <message>
        <source>for the passing runs that execute it</source>
        <translation>来自执行了它的通过运行</translation>
    </message>
    <message>
        <source>Line %1 is frame %2 of the %3, not counting the IR&apos;s own classes.</source>
        <translation>不计 IR 自身的类，第 %1 行是%3的第 %2 帧。</translation>
    </message>
    <message>
        <source>stack at the crash</source>
        <translation>崩溃时调用栈</translation>
    </message>
    <message>
        <source>stack that all samples of the loop share</source>
        <translation>循环各次采样共有的调用栈</translation>
    </message>
    <message>
        <source>its function is on the stack</source>
        <translation>其函数在调用栈上</translation>
    </message>
    <message>
        <source>The failure lies in @%1, so only %2 of the module&apos;s %3 lines were kept.</source>
        <translation>故障位于 @%1，因此模块的 %3 行中只保留了 %2 行。</translation>
    </message>
    <message>
        <source>The input was not reduced, since the smaller one shows another bug.</source>
        <translation>输入没有约简，因为更小的输入显示的是另一个缺陷。</translation>
    </message>
    <message>
        <source>The reduction was stopped early.</source>
        <translation>约简提前停止了。</translation>
    </message>
    <message>
        <source>Reduced the lines from %1 to %2, and the passes from %3 to %4.</source>
        <translation>行数从 %1 约简到 %2，pass 数从 %3 约简到 %4。</translation>
    </message>
    <message>
        <source>the file %1 beside the report</source>
        <translation>报告旁的文件 %1</translation>
    </message>
    <message>
        <source>the IR at lines %1 to %2 of the report</source>
        <translation>报告第 %1 至 %2 行的 IR</translation>
    </message>
    <message>
        <source>the source at lines %1 to %2 of the report</source>
        <translation>报告第 %1 至 %2 行的源码</translation>
    </message>
    <message>
        <source>as given</source>
        <translation>按给定的值</translation>
    </message>
    <message>
        <source>as a guess</source>
        <translation>出于推测</translation>
    </message>
    <message>
        <source>guessed from line %1</source>
        <translation>据第 %1 行推测</translation>
    </message>
    <message>
        <source>from line %1</source>
        <translation>取自第 %1 行</translation>
    </message>
    <message>
        <source>Took %1, with `%2` %3.</source>
        <translation>采用了%1，参数为 `%2`（%3）。</translation>
    </message>
    <message>
        <source>The program also has %1.</source>
        <translation>程序还包括%1。</translation>
    </message>
    <message>
        <source>It went through `%1` first.</source>
        <translation>它先经过了 `%1` 的处理。</translation>
    </message>
    <message>
        <source>The command has no target, and the report points to `%1`.</source>
        <translation>命令没有指定目标，而报告表明目标是 `%1`。</translation>
    </message>
    <message>
        <source>missing declarations added and missing metadata dropped</source>
        <translation>补上缺失的声明，并去掉缺失的元数据</translation>
    </message>
    <message>
        <source>It may be incomplete, or use syntax of a newer LLVM that has no equivalent in this one.</source>
        <translation>它可能不完整，或使用了较新 LLVM 的语法，而此版本中没有对应写法。</translation>
    </message>
    <message>
        <source>Respelled for this LLVM: %1.</source>
        <translation>已为此 LLVM 改写：%1。</translation>
    </message>
    <message>
        <source>Changed so that it compiles: %1.</source>
        <translation>为使其通过编译，已作改动：%1。</translation>
    </message>
    <message>
        <source>%1; %2</source>
        <translation>%1；%2</translation>
    </message>
    <message>
        <source>Dropped `%1`: unknown to this LLVM, or not among the flags that a report may use.</source>
        <translation>已去掉 `%1`：此 LLVM 不认识它，或报告不得使用该选项。</translation>
    </message>
    <message>
        <source>The code includes %1. A report&apos;s code may include only system headers.</source>
        <translation>代码包含了 %1。报告中的代码只能包含系统头文件。</translation>
    </message>
    <message>
        <source>The code has assembler directives that can read files, which a report&apos;s code may not.</source>
        <translation>代码含有能读取文件的汇编指示，报告中的代码不得如此。</translation>
    </message>
    <message>
        <source>The report&apos;s program is in %1, and Culprit reads only LLVM IR, C and C++.</source>
        <translation>报告中的程序是用 %1 写的，而 Culprit 只能读取 LLVM IR、C 和 C++。</translation>
    </message>
    <message>
        <source>Give the LLVM IR that it was made from.</source>
        <translation>请给出生成它所用的 LLVM IR。</translation>
    </message>
    <message>
        <source>Make IR of it with `%1`, and give that with the options that fail.</source>
        <translation>请用 `%1` 把它转成 IR，再连同出错的选项一起给出。</translation>
    </message>
    <message>
        <source>The report shows only Alive2&apos;s listing, which is not LLVM IR. The IR that Alive2 was given is needed.</source>
        <translation>报告中只有 Alive2 的清单，那不是 LLVM IR。需要当初交给 Alive2 的 IR。</translation>
    </message>
    <message>
        <source>The report&apos;s code is in an attachment. Unpack it beside the report, under the name that the report uses.</source>
        <translation>报告的代码在附件中。请按报告中使用的文件名，把它解压到报告旁边。</translation>
    </message>
    <message>
        <source>The report&apos;s code is behind a Compiler Explorer link, which Culprit does not follow. Paste it into the report.</source>
        <translation>报告的代码在 Compiler Explorer 链接中，Culprit 不会访问链接。请把代码粘贴到报告中。</translation>
    </message>
    <message>
        <source>The report holds no IR, C or C++.</source>
        <translation>报告中没有 IR、C 或 C++ 代码。</translation>
    </message>
    <message>
        <source>Line %1 of the report is not part of any IR, C or C++.</source>
        <translation>报告第 %1 行不属于任何 IR、C 或 C++ 代码。</translation>
    </message>
    <message>
        <source>The report has code, but no command for it that can be used. Give the arguments yourself, such as `-passes=sroa,gvn` or `-O2`.</source>
        <translation>报告中有代码，但没有可用于它的命令。请自行给出参数，例如 `-passes=sroa,gvn` 或 `-O2`。</translation>
    </message>
    <message>
        <source>The report is longer than the limit of %1 characters. Give its code as a file of its own.</source>
        <translation>报告超过了 %1 个字符的上限。请把其中的代码作为单独的文件给出。</translation>
    </message>
    <message>
        <source>The report has more than the limit of %1 lines. Give its code as a file of its own.</source>
        <translation>报告超过了 %1 行的上限。请把其中的代码作为单独的文件给出。</translation>
    </message>
    <message>
        <source>A line of the report is longer than the limit of %1 characters.</source>
        <translation>报告中有一行超过了 %1 个字符的上限。</translation>
    </message>
    <message>
        <source>`captures(none)` as `nocapture`</source>
        <translation>`captures(none)` 改为 `nocapture`</translation>
    </message>
    <message>
        <source>other `captures(…)` dropped</source>
        <translation>去掉其他 `captures(…)`</translation>
    </message>
    <message>
        <source>`samesign` dropped</source>
        <translation>去掉了 `samesign`</translation>
    </message>
    <message>
        <source>newer attributes such as `dead_on_return` dropped</source>
        <translation>去掉 `dead_on_return` 等较新的属性</translation>
    </message>
    <message>
        <source>`errnomem` and `target_mem` as the wider locations that hold them</source>
        <translation>`errnomem` 和 `target_mem` 改为包含它们的更大范围</translation>
    </message>
    <message>
        <source>fast-math flags of casts dropped</source>
        <translation>去掉类型转换的 fast-math 标志</translation>
    </message>
    <message>
        <source>`ptrtoaddr` as `ptrtoint`</source>
        <translation>`ptrtoaddr` 改为 `ptrtoint`</translation>
    </message>
    <message>
        <source>lifetime markers with a size</source>
        <translation>生命周期标记加上大小</translation>
    </message>
    <message>
        <source>masked accesses with their alignment as an operand</source>
        <translation>掩码访存的对齐改为操作数</translation>
    </message>
    <message>
        <source>intrinsics by their earlier names</source>
        <translation>内建函数改用旧名称</translation>
    </message>
    <message>
        <source>the frame pointer&apos;s setting by its earlier name</source>
        <translation>帧指针设置改用旧名称</translation>
    </message>
    <message>
        <source>`llvm.coro.end` with a result</source>
        <translation>`llvm.coro.end` 加上返回值</translation>
    </message>
    <message>
        <source>floating-point constants in their earlier notation</source>
        <translation>浮点常量改用较早的写法</translation>
    </message>
    <message>
        <source>remarks that are not IR&apos;s comments dropped</source>
        <translation>去掉不属于 IR 注释的说明文字</translation>
    </message>
    <message>
        <source>attribute groups left empty dropped</source>
        <translation>去掉变空的属性组</translation>
    </message>
    <message>
        <source>missing comdats added</source>
        <translation>补上缺失的 comdat</translation>
    </message>
    <message>
        <source>newer fields of debug information dropped</source>
        <translation>去掉调试信息中较新的字段</translation>
    </message>
    <message>
        <source>the unknown attribute `%1` dropped</source>
        <translation>去掉未知属性 `%1`</translation>
    </message>
    <message>
        <source>decimal constants rounded to `float`</source>
        <translation>十进制常量舍入为 `float`</translation>
    </message>
    <message>
        <source>the data layout, which this LLVM cannot read, replaced by the target&apos;s own</source>
        <translation>此 LLVM 无法读取的数据布局改为目标自身的布局</translation>
    </message>
    <message>
        <source>`%1` added</source>
        <translation>加上 `%1`</translation>
    </message>
    <message>
        <source>the missing header `%1` left out</source>
        <translation>去掉缺失的头文件 `%1`</translation>
    </message>
    <message>
        <source>read as `-std=%1`</source>
        <translation>按 `-std=%1` 解读</translation>
    </message>
    <message>
        <source>The report shows an assertion, and the packaged clang and llc have none, so the bug may be there unseen. Run the command with a build that has assertions.</source>
        <translation>报告显示的是断言失败，而软件包中的 clang 和 llc 不带断言，因此缺陷可能存在却没有显现。请用带断言的构建运行该命令。</translation>
    </message>
    <message>
        <source>The report is about a missed optimization, and Culprit locates only crashes, hangs and wrong code. To see whether the better code would be right, give both forms to `culprit check`. To see where the passes stop, run `opt -print-changed`.</source>
        <translation>报告说的是遗漏的优化，而 Culprit 只定位崩溃、挂起和错误代码。要知道更优的代码是否正确，请把两种写法都交给 `culprit check`。要知道各 pass 止步于何处，请运行 `opt -print-changed`。</translation>
    </message>
    <message>
        <source>The report is about clang&apos;s errors or warnings, and Culprit locates only crashes, hangs and wrong code. Look for the message in clang&apos;s `Diagnostic*Kinds.td`, and then for its uses.</source>
        <translation>报告说的是 clang 的报错或警告，而 Culprit 只定位崩溃、挂起和错误代码。请在 clang 的 `Diagnostic*Kinds.td` 中查找该消息，再查找用到它的地方。</translation>
    </message>
    <message>
        <source>The report is about another tool than clang, opt and llc, which are all that Culprit runs. If one of those fails too, give its command.</source>
        <translation>报告说的是其他工具，而 Culprit 只运行 clang、opt 和 llc。如果这三者之一也会失败，请给出它的命令。</translation>
    </message>
    <message>
        <source>This is not the failure that the report describes, so it may be another bug.</source>
        <translation>这不是报告所描述的故障，因此可能是另一个缺陷。</translation>
    </message>
    <message>
        <source>Another reading could not run. %1</source>
        <translation>另一种解读无法运行。%1</translation>
    </message>
    <message>
        <source>A guess fails with `%1`, which is not what the report describes. %2</source>
        <translation>有一种推测以 `%1` 失败，但这与报告的描述不符。%2</translation>
    </message>
    <message>
        <source>No reading of the report fails (%1 tried).</source>
        <translation>报告的各种解读都没有失败（尝试了 %1 种）。</translation>
    </message>
    <message>
        <source>Nothing that was tried fails as the report describes. Give the command that does.</source>
        <translation>各种尝试都没有出现报告所描述的故障。请给出能触发它的命令。</translation>
    </message>
    <message>
        <source>This clang rejects the code without crashing. Compare its errors with the report&apos;s: if they differ, the code or the command is incomplete.</source>
        <translation>此 clang 拒绝了这段代码，但没有崩溃。请把它的报错与报告中的对比：如果不同，说明代码或命令不完整。</translation>
    </message>
    <message>
        <source>The whole command runs to its end, with no crash or hang.</source>
        <translation>整条命令运行完毕，没有崩溃或挂起。</translation>
    </message>
    <message>
        <source>Your arguments took the place of the report&apos;s own command; try without them.</source>
        <translation>你给的参数取代了报告自己的命令；请去掉它们再试。</translation>
    </message>
    <message>
        <source>But not every command of the report could be run on its code. Mend what the notes name, or pick the code with `--line`.</source>
        <translation>但报告中有些命令无法在其代码上运行。请修正说明中指出的问题，或用 `--line` 选定代码。</translation>
    </message>
    <message>
        <source>But the code or the command had to be changed, and the bug may need what was lost. Try a newer toolchain, or give the whole command yourself.</source>
        <translation>但代码或命令不得不作了改动，而缺陷可能正需要被去掉的部分。请换用较新的工具链，或自行给出完整的命令。</translation>
    </message>
    <message>
        <source>But the report shows the back end failing, which this command does not run. Try `--tool llc`.</source>
        <translation>但报告显示失败的是后端，而这条命令不运行后端。请试试 `--tool llc`。</translation>
    </message>
    <message>
        <source>But the passes that run in the linker were not tried. Give the linker&apos;s IR, from `-Wl,--save-temps`, with `-passes=lto&lt;O2&gt;`.</source>
        <translation>但没有尝试在链接器中运行的 pass。请给出用 `-Wl,--save-temps` 得到的链接器 IR，参数用 `-passes=lto&lt;O2&gt;`。</translation>
    </message>
    <message>
        <source>But the report finds the unoptimized program wrong too, and that is what Culprit compares with. Hold its output against another compiler&apos;s.</source>
        <translation>但报告认为未优化的程序也有错，而 Culprit 正是以它为比较基准。请把它的输出与另一个编译器的结果对比。</translation>
    </message>
    <message>
        <source>But the report also has an attachment, which may be the real input. Unpack it beside the report, under the name that the report uses.</source>
        <translation>但报告还有附件，那可能才是真正的输入。请按报告中使用的文件名，把它解压到报告旁边。</translation>
    </message>
    <message>
        <source>But a guess fails in another way. Give its arguments to investigate that.</source>
        <translation>但有一种推测以另一种方式失败。要调查该故障，请给出它的参数。</translation>
    </message>
    <message>
        <source>The report has no whole command for this code, so the options were guessed. If you know them, give them.</source>
        <translation>报告没有给出这段代码的完整命令，因此选项是推测的。如果你知道这些选项，请自行给出。</translation>
    </message>
    <message>
        <source>The report names no crash, hang or wrong code, and Culprit looks for nothing else.</source>
        <translation>报告没有提到崩溃、挂起或错误代码，而 Culprit 只查找这几类故障。</translation>
    </message>
    <message>
        <source>The report is of this very release, so the reporter&apos;s machine, headers or build must differ.</source>
        <translation>报告针对的正是此版本，因此报告者的机器、头文件或构建必定有所不同。</translation>
    </message>
    <message>
        <source>Nothing else explains that, so the bug is probably newer than this LLVM or already fixed in it.</source>
        <translation>没有其他原因可以解释，因此该缺陷很可能晚于此 LLVM，或已在其中修复。</translation>
    </message>
    <message>
        <source>with a condition at %1:%2 forced to %3</source>
        <translation>把 %1:%2 处的条件强制为 %3</translation>
    </message>
    <message>
        <source>%1 more changes</source>
        <translation>另有 %1 处改动</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1，并%2</translation>
    </message>
    <message>
        <source>%1 inserted</source>
        <translation>插入 %1</translation>
    </message>
    <message>
        <source>%1 moved to the front</source>
        <translation>把 %1 移到最前</translation>
    </message>
    <message>
        <source>%1 moved after %2</source>
        <translation>把 %1 移到 %2 之后</translation>
    </message>
    <message>
        <source>%1 removed</source>
        <translation>去掉 %1</translation>
    </message>
    <message>
        <source>with the same passes</source>
        <translation>pass 保持不变</translation>
    </message>
    <message>
        <source>with %1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>Cannot use %1: it is not a file.</source>
        <translation>无法使用 %1：它不是文件。</translation>
    </message>
    <message>
        <source>Cannot use %1: %2</source>
        <translation>无法使用 %1：%2</translation>
    </message>
    <message>
        <source>Investigation %1 in %2 is damaged.</source>
        <translation>%2 中的调查 %1 已损坏。</translation>
    </message>
    <message>
        <source>%1 is not one of Culprit&apos;s databases.</source>
        <translation>%1 不是 Culprit 的数据库。</translation>
    </message>
    <message>
        <source>%1 was written by a newer Culprit.</source>
        <translation>%1 是由较新的 Culprit 写入的。</translation>
    </message>
    <message>
        <source>%1 is damaged.</source>
        <translation>%1 已损坏。</translation>
    </message>
    <message>
        <source>Its runs cannot be read.</source>
        <translation>无法读取其运行记录。</translation>
    </message>
    <message>
        <source>It unpacks to more than the limit of %1 MiB.</source>
        <translation>解压后超过了 %1 MiB 的上限。</translation>
    </message>
    <message>
        <source>Investigation %1 has been continued elsewhere. Open it again.</source>
        <translation>调查 %1 已在别处继续。请重新打开它。</translation>
    </message>
    <message>
        <source>There is no investigation in %1.</source>
        <translation>%1 中没有调查。</translation>
    </message>
    <message>
        <source>Investigation %1 in %2 is damaged. %3</source>
        <translation>%2 中的调查 %1 已损坏。%3</translation>
    </message>
    <message>
        <source>There is no investigation %1 in %2.</source>
        <translation>%2 中没有调查 %1。</translation>
    </message>
    <message>
        <source>Investigation %1 is still running.</source>
        <translation>调查 %1 仍在运行。</translation>
    </message>
    <message>
        <source>There is no file %1.</source>
        <translation>文件 %1 不存在。</translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>无法读取 %1：%2</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2 MiB.</source>
        <translation>%1 超过了 %2 MiB 的上限。</translation>
    </message>
    <message>
        <source>%1 is empty.</source>
        <translation>%1 是空的。</translation>
    </message>
    <message>
        <source>Standard input</source>
        <translation>标准输入</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>无法写入 %1：%2</translation>
    </message>
    <message>
        <source>Cannot create a file in memory: %1</source>
        <translation>无法创建内存文件：%1</translation>
    </message>
    <message>
        <source>Cannot write a file in memory: %1</source>
        <translation>无法写入内存文件：%1</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <extracomment>Between two sentences.</extracomment>
        <translation>%1%2</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>Cannot create a pipe: %1</source>
        <translation>无法创建管道：%1</translation>
    </message>
    <message>
        <source>Cannot start %1: %2</source>
        <translation>无法启动 %1：%2</translation>
    </message>
    <message>
        <source>%1 printed more than the limit of %2 MiB.</source>
        <translation>%1 的输出超过了 %2 MiB 的上限。</translation>
    </message>
    <message>
        <source>%1 failed:
%2</source>
        <translation>%1 失败了：
%2</translation>
    </message>
    <message>
        <source>Cannot make a folder in %1: %2. Set TMPDIR to a folder with space.</source>
        <translation>无法在 %1 中创建文件夹：%2。请把 TMPDIR 设为有剩余空间的文件夹。</translation>
    </message>
    <message>
        <source>The source does not compile:
%1</source>
        <translation>源码无法编译：
%1</translation>
    </message>
    <message>
        <source>The build in %1 stopped, and will resume from there:
%2</source>
        <translation>%1 中的构建已停止，下次会从那里继续：
%2</translation>
    </message>
    <message>
        <source>Cannot write to the cache folder %1. Free some space, or set XDG_CACHE_HOME to a writable folder.</source>
        <translation>无法写入缓存文件夹 %1。请腾出空间，或把 XDG_CACHE_HOME 设为可写的文件夹。</translation>
    </message>
    <message>
        <source>Another Culprit is building the toolchain; stop it first.</source>
        <translation>另一个 Culprit 正在构建工具链；请先停止它。</translation>
    </message>
    <message>
        <source>Give both --source and --llvm-config, or --base instead of them.</source>
        <translation>请同时给出 --source 和 --llvm-config，或者改用 --base。</translation>
    </message>
    <message>
        <source>There is no plugin source at %1</source>
        <translation>%1 处没有插件源码</translation>
    </message>
    <message>
        <source>%1 is not a program. In a build tree, build the target llvm-config.</source>
        <translation>%1 不是程序。请在构建目录中构建目标 llvm-config。</translation>
    </message>
    <message>
        <source>`%1 %2` fails: %3</source>
        <translation>`%1 %2` 失败：%3</translation>
    </message>
    <message>
        <source>%1 is not LLVM&apos;s llvm-config.</source>
        <translation>%1 不是 LLVM 的 llvm-config。</translation>
    </message>
    <message>
        <source>%1 belongs to LLVM %2. Culprit needs %3 or later.</source>
        <translation>%1 属于 LLVM %2。Culprit 需要 %3 或更高版本。</translation>
    </message>
    <message>
        <source>%1 is not a checkout of LLVM: it lacks llvm/lib or cmake/Modules/LLVMVersion.cmake.</source>
        <translation>%1 不是 LLVM 的源码目录：缺少 llvm/lib 或 cmake/Modules/LLVMVersion.cmake。</translation>
    </message>
    <message>
        <source>%1 lacks libLLVMOptDriver.a. Build the target opt there.</source>
        <translation>%1 缺少 libLLVMOptDriver.a。请在那里构建目标 opt。</translation>
    </message>
    <message>
        <source>%1 has only shared libraries, whose parts cannot be replaced. Give the llvm-config of the build tree that they came from.</source>
        <translation>%1 只有共享库，其中的部分无法替换。请给出生成这些库的构建目录中的 llvm-config。</translation>
    </message>
    <message>
        <source>%1 lacks the library that runs programs. Build the target LLVMOrcJIT there.</source>
        <translation>%1 缺少运行程序所需的库。请在那里构建目标 LLVMOrcJIT。</translation>
    </message>
    <message>
        <source>The toolchain %1 needs packages that are missing. Install %2.</source>
        <translation>工具链 %1 缺少所需的软件包。请安装 %2。</translation>
    </message>
    <message>
        <source>The source in %1 is LLVM %2, but the libraries in %3 are LLVM %4. Build them from that source.</source>
        <translation>%1 中的源码是 LLVM %2，而 %3 中的库是 LLVM %4。请用那份源码构建它们。</translation>
    </message>
    <message>
        <source>%1 is not a folder.</source>
        <translation>%1 不是文件夹。</translation>
    </message>
    <message>
        <source>`opt --print-passes` listed no passes.</source>
        <translation>`opt --print-passes` 没有列出任何 pass。</translation>
    </message>
    <message>
        <source>The toolchain&apos;s list of probes is damaged. Remove the toolchain, and add it again.</source>
        <translation>工具链的探针列表已损坏。请移除该工具链，再重新添加。</translation>
    </message>
    <message>
        <source>Cannot map shared memory: %1</source>
        <translation>无法映射共享内存：%1</translation>
    </message>
    <message>
        <source>An argument holds a zero byte.</source>
        <translation>某个参数含有零字节。</translation>
    </message>
    <message>
        <source>The arguments are longer than the limit of 1 MiB.</source>
        <translation>参数超过了 1 MiB 的上限。</translation>
    </message>
    <message>
        <source>Cannot create %1</source>
        <translation>无法创建 %1</translation>
    </message>
    <message>
        <source>Compiling LLVM with probes</source>
        <translation>正在编译带探针的 LLVM</translation>
    </message>
    <message>
        <source>There is no .cpp file at %1</source>
        <translation>%1 处没有 .cpp 文件</translation>
    </message>
    <message>
        <source>Compiling optimized runners</source>
        <translation>正在编译优化的运行器</translation>
    </message>
    <message>
        <source>%1
The disk of %2 has only %3 MiB free, which may be the cause.</source>
        <translation>%1
%2 所在的磁盘只剩 %3 MiB，这可能就是原因。</translation>
    </message>
    <message>
        <source>%1 is not a pass plugin: it does not define llvmGetPassPluginInfo.</source>
        <translation>%1 不是 pass 插件：它没有定义 llvmGetPassPluginInfo。</translation>
    </message>
    <message>
        <source>Cannot download the source package %1:
%2</source>
        <translation>无法下载源码包 %1：
%2</translation>
    </message>
    <message>
        <source>The installed LLVM is %1, but apt offers the source of another version. Upgrade llvm-%2-dev and try again.</source>
        <translation>已安装的 LLVM 是 %1，但 apt 提供的是另一版本的源码。请升级 llvm-%2-dev 后重试。</translation>
    </message>
    <message>
        <source>Downloading LLVM&apos;s source</source>
        <translation>正在下载 LLVM 源码</translation>
    </message>
    <message>
        <source>Unpacking LLVM&apos;s source</source>
        <translation>正在解压 LLVM 源码</translation>
    </message>
    <message>
        <source>Waiting for another Culprit that is building the toolchain</source>
        <translation>正在等待另一个构建工具链的 Culprit</translation>
    </message>
    <message>
        <source>Running LLVM&apos;s regression tests</source>
        <translation>正在运行 LLVM 的回归测试</translation>
    </message>
    <message>
        <source>Linking the instrumented opt</source>
        <translation>正在链接插桩的 opt</translation>
    </message>
    <message>
        <source>The toolchain is ready</source>
        <translation>工具链已就绪</translation>
    </message>
    <message>
        <source>There is no toolchain &quot;%1&quot;. Name one of %2, or a release from %3 on.</source>
        <translation>没有工具链“%1”。请指定 %2 之一，或 %3 及以后的版本号。</translation>
    </message>
    <message>
        <source>%1 is damaged. Delete it, and add the toolchain again.</source>
        <translation>%1 已损坏。请删除它，再重新添加工具链。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot name a toolchain of your own. Start with a letter, and go on with letters, digits and any of _.+-</source>
        <translation>“%1”不能作为自有工具链的名称。名称须以字母开头，后面可以是字母、数字以及 _.+-</translation>
    </message>
    <message>
        <source>packaged LLVM %1</source>
        <translation>软件包提供的 LLVM %1</translation>
    </message>
    <message>
        <source>LLVM %1 in %2</source>
        <translation>%2 中的 LLVM %1</translation>
    </message>
    <message>
        <source>%1 with %2</source>
        <translation>%1，带 %2</translation>
    </message>
    <message>
        <source>llc takes IR. For C and C++, leave out `--tool`: clang&apos;s command includes its back end.</source>
        <translation>llc 只接受 IR。对于 C 和 C++，请去掉 `--tool`：clang 的命令已包含后端。</translation>
    </message>
    <message>
        <source>llc refuses the IR or the arguments:</source>
        <translation>llc 不接受该 IR 或这些参数：</translation>
    </message>
    <message>
        <source>There are more than %1 arguments.</source>
        <translation>参数超过了 %1 个。</translation>
    </message>
    <message>
        <source>This is code without a command, and not a report.</source>
        <translation>这只是没有命令的代码，不是报告。</translation>
    </message>
    <message>
        <source>%1 has no files that can be read.</source>
        <translation>%1 中没有可读取的文件。</translation>
    </message>
    <message>
        <source>an edit did not work out</source>
        <translation>某个编辑未能完成</translation>
    </message>
    <message>
        <source>it is for %1, and this machine is %2</source>
        <translation>它面向 %1，而本机是 %2</translation>
    </message>
    <message>
        <source>its data layout is not this machine&apos;s</source>
        <translation>它的数据布局与本机不同</translation>
    </message>
    <message>
        <source>it has no main function</source>
        <translation>它没有 main 函数</translation>
    </message>
    <message>
        <source>cannot start the program: %1</source>
        <translation>无法启动程序：%1</translation>
    </message>
    <message>
        <source>%1%2</source>
        <translation>%1%2</translation>
    </message>
    <message>
        <source>it stalled</source>
        <translation>它停滞了</translation>
    </message>
    <message>
        <source>generating its machine code failed (%1)</source>
        <translation>生成它的机器码时失败（%1）</translation>
    </message>
    <message>
        <source>cannot set up the sandbox: %1</source>
        <translation>无法建立沙箱：%1</translation>
    </message>
    <message>
        <source>%1 for the result</source>
        <translation>返回值的 %1</translation>
    </message>
    <message>
        <source>%1 for parameter %2</source>
        <translation>第 %2 个参数的 %1</translation>
    </message>
    <message>
        <source>%1 linkage</source>
        <translation>%1 链接类型</translation>
    </message>
    <message>
        <source>without %1</source>
        <translation>去掉 %1</translation>
    </message>
    <message>
        <source>with %1 repeated</source>
        <translation>重复 %1</translation>
    </message>
    <message>
        <source>without the data layout</source>
        <translation>去掉数据布局</translation>
    </message>
    <message>
        <source>without the target triple</source>
        <translation>去掉目标三元组</translation>
    </message>
    <message>
        <source>with %1 instead of %2 in %3</source>
        <translation>在 %3 中用 %1 代替 %2</translation>
    </message>
    <message>
        <source>with %1 instead of %2 at %3 in %4</source>
        <translation>在 %4 的 %3 处用 %1 代替 %2</translation>
    </message>
    <message>
        <source>with %1 always going to %2</source>
        <translation>让 %1 总是跳到 %2</translation>
    </message>
    <message>
        <source>%1 and unreachable blocks removed</source>
        <translation>%1，并删除不可达的基本块</translation>
    </message>
    <message>
        <source>without the unreachable blocks of %1</source>
        <translation>去掉 %1 中不可达的基本块</translation>
    </message>
    <message>
        <source>without case %1 of the switch on %2</source>
        <translation>去掉针对 %2 的 switch 中的 %1 分支</translation>
    </message>
    <message>
        <source>with a branch on %1 before %2</source>
        <translation>在 %2 之前增加依据 %1 的分支</translation>
    </message>
    <message>
        <source>with a branch on a new global before %1</source>
        <translation>在 %1 之前增加依据新全局变量的分支</translation>
    </message>
    <message>
        <source>with a short loop before %1</source>
        <translation>在 %1 之前增加一个短循环</translation>
    </message>
    <message>
        <source>with a conditional jump over %1</source>
        <translation>增加一个跳过 %1 的条件跳转</translation>
    </message>
    <message>
        <source>with %1 moved into a function of its own</source>
        <translation>把 %1 移入单独的函数</translation>
    </message>
    <message>
        <source>with one more edge to %1</source>
        <translation>增加一条通往 %1 的边</translation>
    </message>
    <message>
        <source>%1 and the code that only fed it</source>
        <translation>%1 以及只为它服务的代码</translation>
    </message>
    <message>
        <source>with %1 moved before %2</source>
        <translation>把 %1 移到 %2 之前</translation>
    </message>
    <message>
        <source>with a new argument instead of %1 as operand %2 of %3</source>
        <translation>用新参数代替 %3 的第 %2 个操作数 %1</translation>
    </message>
    <message>
        <source>with a new argument instead of %1</source>
        <translation>用新参数代替 %1</translation>
    </message>
    <message>
        <source>with %1 instead of %2</source>
        <translation>用 %1 代替 %2</translation>
    </message>
    <message>
        <source>with one more use of %1</source>
        <translation>多使用一次 %1</translation>
    </message>
    <message>
        <source>with %1 frozen as operand %2 of %3</source>
        <translation>冻结 %3 的第 %2 个操作数 %1</translation>
    </message>
    <message>
        <source>in a loop</source>
        <translation>放入循环中</translation>
    </message>
    <message>
        <source>repeated side by side</source>
        <translation>并排重复</translation>
    </message>
    <message>
        <source>without %1 on %2</source>
        <translation>去掉 %2 上的 %1</translation>
    </message>
    <message>
        <source>with %1 on %2</source>
        <translation>给 %2 加上 %1</translation>
    </message>
    <message>
        <source>with a twin of %1</source>
        <translation>增加一条与 %1 相仿的指令</translation>
    </message>
    <message>
        <source>the program defines no function named %1</source>
        <translation>程序没有定义名为 %1 的函数</translation>
    </message>
    <message>
        <source>scalars</source>
        <translation>标量</translation>
    </message>
    <message>
        <source>vectors of %1</source>
        <translation>%1 个元素的向量</translation>
    </message>
    <message>
        <source>with %1 instead of %2 throughout %3</source>
        <translation>在整个 %3 中用 %1 代替 %2</translation>
    </message>
    <message>
        <source>with %1 throughout %2</source>
        <translation>在整个 %2 中改用%1</translation>
    </message>
    <message>
        <source>%1 has different data layouts in the two modules</source>
        <translation>%1 在两个模块中的数据布局不同</translation>
    </message>
    <message>
        <source>%1 depends on global constructors that were optimized away</source>
        <translation>%1 依赖已被优化掉的全局构造函数</translation>
    </message>
    <message>
        <source>%1 may depend on an externally initialized variable that was optimized away</source>
        <translation>%1 可能依赖一个已被优化掉的、由外部初始化的变量</translation>
    </message>
    <message>
        <source>%1 depends on OpenMP&apos;s device runtime</source>
        <translation>%1 依赖 OpenMP 的设备运行时</translation>
    </message>
    <message>
        <source>%1 is in a module whose functions were moved behind a jump table</source>
        <translation>%1 所在模块的函数被移到了跳转表之后</translation>
    </message>
    <message>
        <source>%1 has atomic operations that may have been widened beyond their object</source>
        <translation>%1 含有可能被加宽到超出其对象的原子操作</translation>
    </message>
    <message>
        <source>%1 has different signatures in the two modules</source>
        <translation>%1 在两个模块中的签名不同</translation>
    </message>
    <message>
        <source>%1 on the result</source>
        <translation>返回值上的 %1</translation>
    </message>
    <message>
        <source>%1 on argument %2</source>
        <translation>第 %2 个参数上的 %1</translation>
    </message>
    <message>
        <source>neither signext nor zeroext</source>
        <translation>既非 signext 也非 zeroext 的约定</translation>
    </message>
    <message>
        <source>calls %1 with its calling convention</source>
        <translation>按 %1 自身的调用约定调用它</translation>
    </message>
    <message>
        <source>calls %1 with another calling convention</source>
        <translation>按另一种调用约定调用 %1</translation>
    </message>
    <message>
        <source>calls %1 with %2</source>
        <translation>调用 %1 时带有 %2</translation>
    </message>
    <message>
        <source>has an atomic %1 that is %2</source>
        <translation>有一个内存序为 %2 的原子 %1</translation>
    </message>
    <message>
        <source>has an %1 that must be rounded as written</source>
        <translation>有一个必须按原样舍入的 %1</translation>
    </message>
    <message>
        <source>has an %1 with the flags %2</source>
        <translation>有一个带标志 %2 的 %1</translation>
    </message>
    <message>
        <source>has %1</source>
        <translation>带有 %1</translation>
    </message>
    <message>
        <source>%1 uses %2, which the check does not model</source>
        <translation>%1 使用了检查未建模的 %2</translation>
    </message>
    <message>
        <source>%1 did not finish in time on any input where it is defined</source>
        <translation>%1 在所有有定义的输入上都未能及时结束</translation>
    </message>
    <message>
        <source>%1 has undefined behaviour on every input tried (%2)</source>
        <translation>%1 在尝试过的每个输入上都有未定义行为（%2）</translation>
    </message>
    <message>
        <source>%1 leaves too many choices open to compare</source>
        <translation>%1 留下的不确定选择太多，无法比较</translation>
    </message>
    <message>
        <source>%1 is in a module whose unnamed variables were renumbered</source>
        <translation>%1 所在模块的无名变量被重新编号了</translation>
    </message>
    <message>
        <source>%1 has a call that lost the attributes which made it free of effects</source>
        <translation>%1 中有个调用丢失了使其没有副作用的属性</translation>
    </message>
    <message>
        <source>%1 has a call that lost the attribute initializes</source>
        <translation>%1 中有个调用丢失了 initializes 属性</translation>
    </message>
    <message>
        <source>%1 reads memory that only its metadata says is constant</source>
        <translation>%1 读取了仅由元数据声明为常量的内存</translation>
    </message>
    <message>
        <source>returns</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>returns %1</source>
        <translation>返回 %1</translation>
    </message>
    <message>
        <source>ends in a call that does not return</source>
        <translation>止于一个不返回的调用</translation>
    </message>
    <message>
        <source>throws an exception</source>
        <translation>抛出异常</translation>
    </message>
    <message>
        <source>loops forever</source>
        <translation>陷入死循环</translation>
    </message>
    <message>
        <source>is still running after %1 steps</source>
        <translation>执行 %1 步后仍在运行</translation>
    </message>
    <message>
        <source>has undefined behaviour: %1</source>
        <translation>有未定义行为：%1</translation>
    </message>
    <message>
        <source>prints &quot;%1&quot;</source>
        <translation>输出“%1”</translation>
    </message>
    <message>
        <source>%1 behind the returned pointer</source>
        <translation>返回的指针所指之处：%1</translation>
    </message>
    <message>
        <source>an unusual global constructor</source>
        <translation>不寻常的全局构造函数</translation>
    </message>
    <message>
        <source>a program without a main</source>
        <translation>没有 main 的程序</translation>
    </message>
    <message>
        <source>a global destructor</source>
        <translation>全局析构函数</translation>
    </message>
    <message>
        <source>the exit status</source>
        <translation>退出状态</translation>
    </message>
    <message>
        <source>extern_weak symbols = null</source>
        <translation>extern_weak 符号 = null</translation>
    </message>
    <message>
        <source>%1 has more global data than the check has room for</source>
        <translation>%1 的全局数据超出了检查的容量</translation>
    </message>
    <message>
        <source>a flag of %1</source>
        <translation>%1 的某个标志</translation>
    </message>
    <message>
        <source>the attribute %1</source>
        <translation>属性 %1</translation>
    </message>
    <message>
        <source>the metadata !%1</source>
        <translation>元数据 !%1</translation>
    </message>
    <message>
        <source>a wrapping counter</source>
        <translation>回绕计数器</translation>
    </message>
    <message>
        <source>a counter&apos;s limit</source>
        <translation>计数器的上限</translation>
    </message>
    <message>
        <source>a counter</source>
        <translation>计数器</translation>
    </message>
    <message>
        <source>a counter&apos;s step</source>
        <translation>计数器的步长</translation>
    </message>
    <message>
        <source>an alloca&apos;s size</source>
        <translation>alloca 的大小</translation>
    </message>
    <message>
        <source>a lifetime marker on anything but an alloca</source>
        <translation>作用于 alloca 以外对象的生命周期标记</translation>
    </message>
    <message>
        <source>a compared value</source>
        <translation>被比较的值</translation>
    </message>
    <message>
        <source>a masked access to odd-sized elements</source>
        <translation>对非整字节元素的掩码访问</translation>
    </message>
    <message>
        <source>a masked access that is misaligned</source>
        <translation>未对齐的掩码访问</translation>
    </message>
    <message>
        <source>a mask</source>
        <translation>掩码</translation>
    </message>
    <message>
        <source>two accesses overlap although their metadata may say that they do not</source>
        <translation>两次访问相互重叠，而其元数据可能声明它们不重叠</translation>
    </message>
    <message>
        <source>a freed pointer</source>
        <translation>被释放的指针</translation>
    </message>
    <message>
        <source>memory is freed twice, or was never allocated</source>
        <translation>内存被释放两次，或从未分配过</translation>
    </message>
    <message>
        <source>freed memory is not the start of an allocation</source>
        <translation>被释放的内存不是某次分配的起始位置</translation>
    </message>
    <message>
        <source>memory is freed in spite of nofree</source>
        <translation>尽管有 nofree，内存仍被释放</translation>
    </message>
    <message>
        <source>an allocator that says too little of itself</source>
        <translation>自身描述不足的分配函数</translation>
    </message>
    <message>
        <source>read memory that no argument points to</source>
        <translation>读取没有参数指向的内存</translation>
    </message>
    <message>
        <source>write memory that no argument points to</source>
        <translation>写入没有参数指向的内存</translation>
    </message>
    <message>
        <source>read memory of its own</source>
        <translation>读取它自己的内存</translation>
    </message>
    <message>
        <source>write memory of its own</source>
        <translation>写入它自己的内存</translation>
    </message>
    <message>
        <source>run forever or end the program</source>
        <translation>永远运行或结束程序</translation>
    </message>
    <message>
        <source>unwind</source>
        <translation>展开栈</translation>
    </message>
    <message>
        <source>free memory</source>
        <translation>释放内存</translation>
    </message>
    <message>
        <source>synchronize with another thread</source>
        <translation>与另一个线程同步</translation>
    </message>
    <message>
        <source>call back</source>
        <translation>回调</translation>
    </message>
    <message>
        <source>return a pointer that others have</source>
        <translation>返回别处也持有的指针</translation>
    </message>
    <message>
        <source>return something other than its argument</source>
        <translation>返回其参数以外的值</translation>
    </message>
    <message>
        <source>have undefined behaviour</source>
        <translation>有未定义行为</translation>
    </message>
    <message>
        <source>read through argument %1</source>
        <translation>通过第 %1 个参数读取</translation>
    </message>
    <message>
        <source>write through argument %1</source>
        <translation>通过第 %1 个参数写入</translation>
    </message>
    <message>
        <source>keep argument %1</source>
        <translation>保留第 %1 个参数</translation>
    </message>
    <message>
        <source>count on a copy of argument %1</source>
        <translation>依赖第 %1 个参数的副本</translation>
    </message>
    <message>
        <source>%1 may %2, which the attributes exclude</source>
        <translation>%1 可能%2，而属性排除了这种可能</translation>
    </message>
    <message>
        <source>a pointer</source>
        <translation>某个指针</translation>
    </message>
    <message>
        <source>inline assembly &quot;%1&quot;, &quot;%2&quot;</source>
        <translation>内联汇编 &quot;%1&quot;, &quot;%2&quot;</translation>
    </message>
    <message>
        <source>the attribute allocalign</source>
        <translation>属性 allocalign</translation>
    </message>
    <message>
        <source>null_pointer_is_valid but calls a function without it</source>
        <translation>null_pointer_is_valid（却调用了没有该属性的函数）</translation>
    </message>
    <message>
        <source>a function with another vscale_range</source>
        <translation>vscale_range 不同的函数</translation>
    </message>
    <message>
        <source>a function that takes its denormal mode from its caller</source>
        <translation>从调用者继承非规格化数模式的函数</translation>
    </message>
    <message>
        <source>a tail call is given its caller&apos;s variable</source>
        <translation>尾调用得到了其调用者的变量</translation>
    </message>
    <message>
        <source>forwarded variable arguments</source>
        <translation>转发的可变参数</translation>
    </message>
    <message>
        <source>a noreturn function returns</source>
        <translation>noreturn 函数返回了</translation>
    </message>
    <message>
        <source>a callee</source>
        <translation>被调用者</translation>
    </message>
    <message>
        <source>a call through a null pointer</source>
        <translation>通过空指针调用</translation>
    </message>
    <message>
        <source>a call to none of its listed callees</source>
        <translation>调用的目标不在列出的被调用者之中</translation>
    </message>
    <message>
        <source>a call to something that is not a function</source>
        <translation>调用的目标不是函数</translation>
    </message>
    <message>
        <source>a call whose type is not the callee&apos;s</source>
        <translation>类型与被调用者不符的调用</translation>
    </message>
    <message>
        <source>a call with the wrong calling convention</source>
        <translation>调用约定有误的调用</translation>
    </message>
    <message>
        <source>the operand bundle %1</source>
        <translation>操作数包 %1</translation>
    </message>
    <message>
        <source>a count</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>the rounding mode is not the one that a call states</source>
        <translation>舍入模式与调用所声明的不同</translation>
    </message>
    <message>
        <source>a strictfp call</source>
        <translation>strictfp 调用</translation>
    </message>
    <message>
        <source>a call to %1</source>
        <translation>对 %1 的调用</translation>
    </message>
    <message>
        <source>an assumption</source>
        <translation>假设</translation>
    </message>
    <message>
        <source>an assumption is false</source>
        <translation>某个假设不成立</translation>
    </message>
    <message>
        <source>a string is copied onto itself</source>
        <translation>字符串被复制到自身之上</translation>
    </message>
    <message>
        <source>the library function @%1</source>
        <translation>库函数 @%1</translation>
    </message>
    <message>
        <source>a library function lacks an argument</source>
        <translation>库函数缺少参数</translation>
    </message>
    <message>
        <source>an argument of a library function</source>
        <translation>库函数的参数</translation>
    </message>
    <message>
        <source>a byte that a library function reads</source>
        <translation>库函数读取的字节</translation>
    </message>
    <message>
        <source>a malformed or huge printf format</source>
        <translation>格式有误或过大的 printf 格式串</translation>
    </message>
    <message>
        <source>the printf conversion %1</source>
        <translation>printf 转换说明 %1</translation>
    </message>
    <message>
        <source>a printed value</source>
        <translation>被输出的值</translation>
    </message>
    <message>
        <source>a printed long double of this target</source>
        <translation>输出此目标的 long double</translation>
    </message>
    <message>
        <source>a printed value does not have its format&apos;s type</source>
        <translation>被输出的值与其格式的类型不符</translation>
    </message>
    <message>
        <source>a link</source>
        <translation>节点的链接</translation>
    </message>
    <message>
        <source>a side</source>
        <translation>节点的左右方向</translation>
    </message>
    <message>
        <source>a noundef value is poison</source>
        <translation>noundef 的值是 poison</translation>
    </message>
    <message>
        <source>a noundef value is undef or uninitialized</source>
        <translation>noundef 的值是 undef 或未初始化</translation>
    </message>
    <message>
        <source>a pointer is not dereferenceable as promised</source>
        <translation>指针并不像承诺的那样可解引用</translation>
    </message>
    <message>
        <source>an inalloca, preallocated or swifterror argument</source>
        <translation>inalloca、preallocated 或 swifterror 参数</translation>
    </message>
    <message>
        <source>a writable argument points to constant memory</source>
        <translation>writable 参数指向常量内存</translation>
    </message>
    <message>
        <source>an assumed number</source>
        <translation>假设中的数值</translation>
    </message>
    <message>
        <source>an assumed alignment that is not a power of two</source>
        <translation>不是 2 的幂的假设对齐</translation>
    </message>
    <message>
        <source>assumed separate storage is not separate</source>
        <translation>假设相互独立的存储并不独立</translation>
    </message>
    <message>
        <source>an assumption of %1</source>
        <translation>关于 %1 的假设</translation>
    </message>
    <message>
        <source>heap%1</source>
        <translation>堆%1</translation>
    </message>
    <message>
        <source>local%1</source>
        <translation>局部变量%1</translation>
    </message>
    <message>
        <source>any one value</source>
        <translation>任意某个值</translation>
    </message>
    <message>
        <source>%1 with any bits in %2</source>
        <translation>%1（%2 中的位任意）</translation>
    </message>
    <message>
        <source>address %1</source>
        <translation>地址 %1</translation>
    </message>
    <message>
        <source>the instruction %1</source>
        <translation>指令 %1</translation>
    </message>
    <message>
        <source>calls %1(%2)</source>
        <translation>调用 %1(%2)</translation>
    </message>
    <message>
        <source>%1()</source>
        <translation>%1()</translation>
    </message>
    <message>
        <source>a willreturn function does not return</source>
        <translation>willreturn 函数没有返回</translation>
    </message>
    <message>
        <source>makes no further call</source>
        <translation>不再有调用</translation>
    </message>
    <message>
        <source>%1 when it calls %2</source>
        <translation>调用 %2 时：%1</translation>
    </message>
    <message>
        <source>%1 behind a pointer when it calls %2</source>
        <translation>调用 %2 时，某个指针所指之处：%1</translation>
    </message>
    <message>
        <source>a nounwind call of %1 unwinds</source>
        <translation>对 %1 的 nounwind 调用展开了栈</translation>
    </message>
    <message>
        <source>%1 = %2</source>
        <translation>%1 = %2</translation>
    </message>
    <message>
        <source>[%1] after a call = %2 %3</source>
        <translation>调用之后的 [%1] = %2 %3</translation>
    </message>
    <message>
        <source>[%1] = %2 %3</source>
        <translation>[%1] = %2 %3</translation>
    </message>
    <message>
        <source>a value from outside the program</source>
        <translation>来自程序之外的值</translation>
    </message>
    <message>
        <source>a math function on fp128</source>
        <translation>fp128 上的数学函数</translation>
    </message>
    <message>
        <source>a symbol that only the optimized module needs, %1</source>
        <translation>只有优化后的模块才需要的符号 %1</translation>
    </message>
    <message>
        <source>a function whose definition was dropped, %1</source>
        <translation>定义被删除的函数 %1</translation>
    </message>
    <message>
        <source>a function whose parameters were changed, %1</source>
        <translation>参数被改变的函数 %1</translation>
    </message>
    <message>
        <source>division by poison</source>
        <translation>除以 poison</translation>
    </message>
    <message>
        <source>division by zero</source>
        <translation>除以零</translation>
    </message>
    <message>
        <source>signed division overflows</source>
        <translation>有符号除法溢出</translation>
    </message>
    <message>
        <source>a function does not return its returned argument</source>
        <translation>函数没有返回其 returned 参数</translation>
    </message>
    <message>
        <source>a noalias result points into an argument</source>
        <translation>noalias 返回值指向某个参数的内存</translation>
    </message>
    <message>
        <source>a naked function or a coroutine</source>
        <translation>naked 函数或协程</translation>
    </message>
    <message>
        <source>a garbage collector or a safe stack</source>
        <translation>垃圾回收器或安全栈</translation>
    </message>
    <message>
        <source>a norecurse function recurses</source>
        <translation>norecurse 函数发生了递归</translation>
    </message>
    <message>
        <source>a nounwind function unwinds</source>
        <translation>nounwind 函数展开了栈</translation>
    </message>
    <message>
        <source>a noalias result points into a global</source>
        <translation>noalias 返回值指向全局变量</translation>
    </message>
    <message>
        <source>a noalias result that is not newly allocated</source>
        <translation>并非新分配的 noalias 返回值</translation>
    </message>
    <message>
        <source>a byval argument is misaligned</source>
        <translation>byval 参数未对齐</translation>
    </message>
    <message>
        <source>unreachable is reached</source>
        <translation>执行到了 unreachable</translation>
    </message>
    <message>
        <source>a branch condition</source>
        <translation>分支条件</translation>
    </message>
    <message>
        <source>a loop that must make progress runs forever</source>
        <translation>必须取得进展的循环永不结束</translation>
    </message>
    <message>
        <source>a nosync function synchronizes</source>
        <translation>nosync 函数进行了同步</translation>
    </message>
    <message>
        <source>a wide integer in the place of a pointer</source>
        <translation>用在指针位置上的宽整数</translation>
    </message>
    <message>
        <source>the address of an access</source>
        <translation>访问的地址</translation>
    </message>
    <message>
        <source>a store through a null pointer</source>
        <translation>通过空指针写入</translation>
    </message>
    <message>
        <source>a load through a null pointer</source>
        <translation>通过空指针读取</translation>
    </message>
    <message>
        <source>a store out of bounds</source>
        <translation>越界写入</translation>
    </message>
    <message>
        <source>a load out of bounds</source>
        <translation>越界读取</translation>
    </message>
    <message>
        <source>a store after the object&apos;s lifetime</source>
        <translation>在对象的生命周期结束后写入</translation>
    </message>
    <message>
        <source>a load after the object&apos;s lifetime</source>
        <translation>在对象的生命周期结束后读取</translation>
    </message>
    <message>
        <source>a store to constant memory</source>
        <translation>写入常量内存</translation>
    </message>
    <message>
        <source>a store that is misaligned</source>
        <translation>未对齐的写入</translation>
    </message>
    <message>
        <source>a load that is misaligned</source>
        <translation>未对齐的读取</translation>
    </message>
    <message>
        <source>an aggregate with a vector of odd-sized elements in memory</source>
        <translation>内存中含有非整字节元素向量的聚合体</translation>
    </message>
    <message>
        <source>a store of odd-sized elements of which some are poison</source>
        <translation>对部分为 poison 的非整字节元素的写入</translation>
    </message>
    <message>
        <source>a scalable vector of odd-sized elements in memory</source>
        <translation>内存中由非整字节元素组成的可伸缩向量</translation>
    </message>
    <message>
        <source>a nocapture argument is stored</source>
        <translation>nocapture 参数被存入内存</translation>
    </message>
    <message>
        <source>a memcpy between overlapping ranges</source>
        <translation>在重叠的区域之间 memcpy</translation>
    </message>
    <message>
        <source>a promise to initialize thousands of bytes</source>
        <translation>初始化数千字节的承诺</translation>
    </message>
    <message>
        <source>a nocapture argument is returned</source>
        <translation>nocapture 参数被返回</translation>
    </message>
    <message>
        <source>a read of memory that the function promises to initialize first</source>
        <translation>读取了函数承诺先初始化的内存</translation>
    </message>
    <message>
        <source>a write through an argument that is readonly or readnone</source>
        <translation>通过 readonly 或 readnone 参数写入</translation>
    </message>
    <message>
        <source>a read through an argument that is writeonly or readnone</source>
        <translation>通过 writeonly 或 readnone 参数读取</translation>
    </message>
    <message>
        <source>an access that the function&apos;s memory attribute excludes</source>
        <translation>函数的 memory 属性所排除的访问</translation>
    </message>
    <message>
        <source>memory of a noalias argument is also accessed another way</source>
        <translation>noalias 参数的内存还经由其他途径被访问</translation>
    </message>
    <message>
        <source>the address of a lane that is not made of whole bytes</source>
        <translation>非整字节向量元素的地址</translation>
    </message>
    <message>
        <source>the constant %1</source>
        <translation>常量 %1</translation>
    </message>
    <message>
        <source>an initializer of several megabytes</source>
        <translation>数兆字节的初始值</translation>
    </message>
    <message>
        <source>%1 makes no progress</source>
        <translation>%1 没有取得进展</translation>
    </message>
    <message>
        <source>alias metadata on a call without side effects</source>
        <translation>无副作用调用上的别名元数据</translation>
    </message>
    <message>
        <source>it calls %1, which is not speculatable</source>
        <translation>它调用了并非 speculatable 的 %1</translation>
    </message>
    <message>
        <source>a value with thousands of elements</source>
        <translation>有数千个元素的值</translation>
    </message>
    <message>
        <source>the type %1</source>
        <translation>类型 %1</translation>
    </message>
    <message>
        <source>at least %1 bytes</source>
        <translation>至少 %1 字节</translation>
    </message>
    <message>
        <source>%1 bytes</source>
        <translation>%1 字节</translation>
    </message>
    <message>
        <source>bytes %1 at offset %2</source>
        <translation>偏移 %2 处的字节为 %1</translation>
    </message>
    <message>
        <source>new memory</source>
        <translation>新的内存</translation>
    </message>
    <message>
        <source>other memory</source>
        <translation>其他内存</translation>
    </message>
    <message>
        <source>bytes %1 in [%2]</source>
        <translation>[%2] 中的字节为 %1</translation>
    </message>
    <message>
        <source>keeps %1</source>
        <translation>不释放 %1</translation>
    </message>
    <message>
        <source>frees it</source>
        <translation>释放它</translation>
    </message>
    <message>
        <source>frees %1</source>
        <translation>释放 %1</translation>
    </message>
    <message>
        <source>keeps it</source>
        <translation>不释放它</translation>
    </message>
    <message>
        <source>%1 behind [%2]</source>
        <translation>[%2] 所指之处：%1</translation>
    </message>
    <message>
        <source>memory is accessed as another type than it has</source>
        <translation>以不同于其实际类型的类型访问内存</translation>
    </message>
    <message>
        <source>%1 is poison</source>
        <translation>%1是 poison</translation>
    </message>
    <message>
        <source>%1 is uninitialized or unspecified</source>
        <translation>%1未初始化或未指定</translation>
    </message>
    <message>
        <source>variable arguments on this target</source>
        <translation>此目标上的可变参数</translation>
    </message>
    <message>
        <source>a byval argument among variable ones</source>
        <translation>可变参数中的 byval 参数</translation>
    </message>
    <message>
        <source>a list of variable arguments</source>
        <translation>可变参数列表</translation>
    </message>
    <message>
        <source>--methods takes some of %1, not &quot;%2&quot;.</source>
        <translation>--methods 接受 %1 中的若干个，而不是“%2”。</translation>
    </message>
    <message>
        <source>No bug in %1 matches &quot;%2&quot;.</source>
        <translation>%1 中没有缺陷匹配“%2”。</translation>
    </message>
    <message>
        <source>Measuring</source>
        <translation>正在测量</translation>
    </message>
    <message>
        <source>bug %1 of %2 (%3), %4</source>
        <translation>第 %1 个缺陷，共 %2 个（%3），%4</translation>
    </message>
    <message>
        <source>No variant tried still fails</source>
        <translation>试过的变体都不再失败</translation>
    </message>
    <message>
        <source>The fix is incomplete</source>
        <translation>修复不完整</translation>
    </message>
    <message>
        <source>The original input does not pass</source>
        <translation>原始输入没有通过</translation>
    </message>
    <message>
        <source>%1: of %2 runs that failed, %3 now pass and %4 still fail.
</source>
        <translation>%1：原先失败的 %2 次运行中，%3 次现在通过，%4 次仍然失败。
</translation>
    </message>
    <message>
        <source>The same failure</source>
        <translation>同样的失败</translation>
    </message>
    <message>
        <source>Another failure</source>
        <translation>另一种失败</translation>
    </message>
    <message>
        <source>No verdict</source>
        <translation>无法判定</translation>
    </message>
    <message>
        <source>the original</source>
        <translation>原始输入</translation>
    </message>
    <message>
        <source>--json lists them all, with their programs and arguments.
</source>
        <translation>--json 会列出全部，连同它们的程序和参数。
</translation>
    </message>
    <message>
        <source>The behaviour changes at %1.</source>
        <translation>行为在 %1 处改变。</translation>
    </message>
    <message>
        <source>Finding variants that fail without the edits</source>
        <translation>正在寻找没有这些修改时会失败的变体</translation>
    </message>
    <message>
        <source>The fix was not checked.</source>
        <translation>没有检查这个修复。</translation>
    </message>
    <message>
        <source>There is nothing to fix in the compiler as it was last used.</source>
        <translation>上次使用的那个编译器里没有需要修复的问题。</translation>
    </message>
    <message>
        <source>The failure is unconfirmed: LLVM was not shown to be wrong without the edits.
</source>
        <translation>该失败未确认：没有证明 LLVM 在没有这些修改时是错的。
</translation>
    </message>
    <message>
        <source>--%1 takes a list that is not empty.</source>
        <translation>--%1 接受一个非空列表。</translation>
    </message>
    <message>
        <source>--%1 takes some of %2, not &quot;%3&quot;.</source>
        <translation>--%1 接受 %2 中的若干个，而不是“%3”。</translation>
    </message>
    <message>
        <source>--shard takes K/N with K from 1 to N, not &quot;%1&quot;.</source>
        <translation>--shard 接受 K/N，其中 K 从 1 到 N，而不是“%1”。</translation>
    </message>
    <message>
        <source>findings %1, evaluations %2, probes reached %3, %4 s</source>
        <translation>发现 %1 个，评估 %2 次，到达探针 %3 个，%4 秒</translation>
    </message>
    <message>
        <source>%1  %2 in %3
    %4
</source>
        <translation>%1  %3 中的 %2
    %4
</translation>
    </message>
    <message>
        <source>(not in this store)</source>
        <translation>（不在这个数据库中）</translation>
    </message>
    <message>
        <source>Suspect: %1, %2:%3</source>
        <translation>嫌疑位置：%1，%2:%3</translation>
    </message>
    <message>
        <source>Hunting</source>
        <translation>正在搜寻</translation>
    </message>
    <message>
        <source>Note: %1</source>
        <translation>说明：%1</translation>
    </message>
    <message>
        <source>In all: %1. The hunt is kept in %2.
</source>
        <translation>合计：%1。本次搜寻保存在 %2。
</translation>
    </message>
    <message>
        <source>Failures that await triage: %1. Resume with --dir to finish them.
</source>
        <translation>等待分诊的失败：%1 个。用 --dir 继续即可处理完。
</translation>
    </message>
    <message>
        <source>To write a finding up: %1
</source>
        <translation>要为某个发现生成报告：%1
</translation>
    </message>
    <message>
        <source>A command is needed.</source>
        <translation>需要一个命令。</translation>
    </message>
    <message>
        <source>There is no command &quot;%1&quot;.</source>
        <translation>没有命令“%1”。</translation>
    </message>
    <message>
        <source>Interrupted.</source>
        <translation>已中断。</translation>
    </message>
    <message>
        <source>Arguments for opt or clang go after `--`.</source>
        <translation>给 opt 或 clang 的参数要放在 `--` 之后。</translation>
    </message>
    <message>
        <source>--db takes the name of a file.</source>
        <translation>--db 接受一个文件名。</translation>
    </message>
    <message>
        <source>--%1 takes one of %2, not &quot;%3&quot;.</source>
        <translation>--%1 接受 %2 中的一个，而不是“%3”。</translation>
    </message>
    <message>
        <source>--%1 takes a number from %2 to %3, not &quot;%4&quot;.</source>
        <translation>--%1 接受 %2 到 %3 之间的数，而不是“%4”。</translation>
    </message>
    <message>
        <source>--%1 takes a whole number, not &quot;%2&quot;.</source>
        <translation>--%1 接受整数，而不是“%2”。</translation>
    </message>
    <message>
        <source>-o DIR is needed: the folder for reduced.ll.</source>
        <translation>需要 -o DIR：存放 reduced.ll 的文件夹。</translation>
    </message>
    <message>
        <source>Cannot write in the folder %1.</source>
        <translation>无法写入文件夹 %1。</translation>
    </message>
    <message>
        <source>The result would overwrite the input. Give another folder to -o.</source>
        <translation>结果会覆盖输入。请给 -o 另一个文件夹。</translation>
    </message>
    <message>
        <source>Reducing</source>
        <translation>正在约简</translation>
    </message>
    <message>
        <source>%1 lines</source>
        <translation>%1 行</translation>
    </message>
    <message>
        <source>Only a failure that opt shows can be reduced.</source>
        <translation>只有 opt 能复现的失败才能约简。</translation>
    </message>
    <message>
        <source>%1, not shown to be illegal</source>
        <translation>%1，未证明不合法</translation>
    </message>
    <message>
        <source>ID is a number from `culprit list`.</source>
        <translation>ID 是 `culprit list` 列出的编号。</translation>
    </message>
    <message>
        <source>%1
If you trust them, add --trust.</source>
        <translation>%1
如果你信任它们，请加上 --trust。</translation>
    </message>
    <message>
        <source>There is no database %1.</source>
        <translation>没有数据库 %1。</translation>
    </message>
    <message>
        <source>So far: %1</source>
        <translation>目前：%1</translation>
    </message>
    <message>
        <source>This format is not text. Send it to a file, as in `&gt; bug.culprit`.</source>
        <translation>这种格式不是文本。请把它写入文件，如 `&gt; bug.culprit`。</translation>
    </message>
    <message>
        <source>It was given:
%1
</source>
        <translation>它的输入是：
%1
</translation>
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
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>代码</translation>
    </message>
    <message>
        <source>%1 is in the export, and in the JSON as command.code.</source>
        <translation>%1 在导出的报告里，也在 JSON 的 command.code 中。</translation>
    </message>
    <message>
        <source>Stack</source>
        <translation>调用栈</translation>
    </message>
    <message>
        <source>%1 (pass %2 of %3)</source>
        <translation>%1（第 %2 个 pass，共 %3 个）</translation>
    </message>
    <message>
        <source>%1 on @%2</source>
        <translation>%1，作用于 @%2</translation>
    </message>
    <message>
        <source>Unconfirmed</source>
        <translation>未确认</translation>
    </message>
    <message>
        <source>The behaviour changes, but LLVM is not shown to be wrong.</source>
        <translation>行为改变了，但没有证明 LLVM 是错的。</translation>
    </message>
    <message>
        <source>Changed by</source>
        <translation>改变者</translation>
    </message>
    <message>
        <source>Seen in</source>
        <translation>见于</translation>
    </message>
    <message>
        <source>Failure</source>
        <translation>故障</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>阶段</translation>
    </message>
    <message>
        <source>Signature</source>
        <translation>特征</translation>
    </message>
    <message>
        <source>Guilty pass</source>
        <translation>出错的 pass</translation>
    </message>
    <message>
        <source>Function</source>
        <translation>函数</translation>
    </message>
    <message>
        <source>Proof in</source>
        <translation>证明见于</translation>
    </message>
    <message>
        <source>Why %1</source>
        <translation>为什么是 %1</translation>
    </message>
    <message>
        <source>Line %1 ran in %2 of %3 failing and %4 of %5 passing runs compared.</source>
        <translation>在比较过的运行中，第 %1 行在 %3 次失败运行里执行了 %2 次，在 %5 次通过运行里执行了 %4 次。</translation>
    </message>
    <message>
        <source>It passes %1,
and then takes another way at line %2 and more.</source>
        <translation>这样改就能通过：%1，
此时它在第 %2 行等处走了另一条路。</translation>
    </message>
    <message>
        <source>It passes %1,
and then takes another way at line %2.</source>
        <translation>这样改就能通过：%1，
此时它在第 %2 行走了另一条路。</translation>
    </message>
    <message>
        <source>Ruled out</source>
        <translation>已排除</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>%1 runs in %2 s, %3 passing</source>
        <translation>%1 次运行，用时 %2 秒，%3 次通过</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>%1 (stopped early)</source>
        <translation>%1（提前停止）</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>Saved as</source>
        <translation>保存为</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>置信度</translation>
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
        <source>Wrong in</source>
        <translation>出错于</translation>
    </message>
    <message>
        <source>unconfirmed change</source>
        <translation>未确认的改变</translation>
    </message>
    <message>
        <source>Cannot write to standard output: %1</source>
        <translation>无法写入标准输出：%1</translation>
    </message>
    <message>
        <source>, about %1 min %2 s left</source>
        <translation>，大约还剩 %1 分 %2 秒</translation>
    </message>
    <message>
        <source>There is no action &quot;%1&quot;.
%2</source>
        <translation>没有操作“%1”。
%2</translation>
    </message>
    <message>
        <source>, %1 reports</source>
        <translation>，%1 份报告</translation>
    </message>
    <message>
        <source>, like the older investigation %1 of %2</source>
        <translation>，与较早的调查 %1（%2）相似</translation>
    </message>
    <message>
        <source>Not reproduced</source>
        <translation>未复现</translation>
    </message>
    <message>
        <source>The program is at fault</source>
        <translation>问题出在程序本身</translation>
    </message>
    <message>
        <source>Undecided</source>
        <translation>无法判定</translation>
    </message>
    <message>
        <source>Not usable</source>
        <translation>无法使用</translation>
    </message>
    <message>
        <source>Files: %1. Reproduced: %2.</source>
        <translation>文件：%1 个。已复现：%2 个。</translation>
    </message>
    <message>
        <source>Unconfirmed: %1.</source>
        <translation>未确认：%1 个。</translation>
    </message>
    <message>
        <source>Groups: %1.</source>
        <translation>分组：%1 个。</translation>
    </message>
    <message>
        <source>Stopped with %1 to go. The same command goes on from here.
</source>
        <translation>已停止，还剩 %1 个。再运行同一命令即可从这里继续。
</translation>
    </message>
    <message>
        <source>Investigating %1</source>
        <translation>正在调查 %1</translation>
    </message>
    <message>
        <source>the program differs from run to run</source>
        <translation>程序每次运行的行为不一致</translation>
    </message>
    <message>
        <source>no memory for the profile</source>
        <translation>没有内存可存放执行剖析数据</translation>
    </message>
    <message>
        <source>there is nothing to link</source>
        <translation>没有可链接的内容</translation>
    </message>
    <message>
        <source>%1 is defined twice</source>
        <translation>%1 被定义了两次</translation>
    </message>
    <message>
        <source>their definitions clash</source>
        <translation>它们的定义相互冲突</translation>
    </message>
    <message>
        <source>there is no such function</source>
        <translation>没有这个函数</translation>
    </message>
    <message>
        <source>a main with unusual parameters</source>
        <translation>参数不寻常的 main</translation>
    </message>
    <message>
        <source>the interpreter does not model %1</source>
        <translation>解释器未对以下内容建模：%1</translation>
    </message>
    <message>
        <source>the program runs too long to interpret</source>
        <translation>程序运行太久，无法解释执行</translation>
    </message>
    <message>
        <source>a size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>%1 holds no investigation.</source>
        <translation>%1 中没有调查。</translation>
    </message>
    <message>
        <source>There is no text to read a report from.</source>
        <translation>没有可作为报告读取的文本。</translation>
    </message>
    <message>
        <source>%1 is the file that is open, and is saved already. Choose another name.</source>
        <translation>%1 正是当前打开的文件，且已保存。请换一个文件名。</translation>
    </message>
    <message>
        <source>Saved %1. It holds the input, the runs, the ranked source and your notes, and opens without a toolchain.</source>
        <translation>已保存 %1。其中包含输入、各次运行、参与排名的源码和你的笔记，无需工具链即可打开。</translation>
    </message>
    <message>
        <source>The first search builds an instrumented LLVM, once. That takes 5 to 10 minutes on two cores.</source>
        <translation>首次搜索会构建插桩的 LLVM，只需一次。双核机器上需要 5 到 10 分钟。</translation>
    </message>
    <message>
        <source>This is a recording of a real run with LLVM %1; nothing was run on this computer. It keeps the leading suspects and excerpts of their source (© the LLVM Project, Apache License 2.0 with LLVM Exceptions).</source>
        <translation>这是在 LLVM %1 上一次真实运行的录制，本机没有运行任何内容。其中保留了靠前的可疑项及其源码节选（© LLVM 项目，Apache License 2.0 with LLVM Exceptions）。</translation>
    </message>
    <message>
        <source>The same lines were changed in another editor meanwhile. Both versions are in the file, between &lt;&lt;&lt;&lt;&lt;&lt;&lt; and &gt;&gt;&gt;&gt;&gt;&gt;&gt;. Keep one of them.</source>
        <translation>其间另一个编辑器也改动了这几行。两个版本都在文件中，位于 &lt;&lt;&lt;&lt;&lt;&lt;&lt; 和 &gt;&gt;&gt;&gt;&gt;&gt;&gt; 之间。请保留其中一个。</translation>
    </message>
    <message>
        <source>Removing %1</source>
        <translation>正在移除 %1</translation>
    </message>
    <message>
        <source>--tool takes opt or llc.</source>
        <translation>--tool 只接受 opt 或 llc。</translation>
    </message>
    <message>
        <source>%1: the same</source>
        <translation>%1：相同</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Totals</source>
        <translation>总计</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>%1 of %2 runs pass</source>
        <translation>%2 次运行中 %1 次通过</translation>
    </message>
    <message>
        <source>front-end</source>
        <translation>前端</translation>
    </message>
    <message>
        <source>optimizer</source>
        <translation>优化器</translation>
    </message>
    <message>
        <source>back-end</source>
        <translation>后端</translation>
    </message>
    <message>
        <source>low</source>
        <translation>低</translation>
    </message>
    <message>
        <source>medium</source>
        <translation>中</translation>
    </message>
    <message>
        <source>high</source>
        <translation>高</translation>
    </message>
    <message>
        <source>crash</source>
        <translation>崩溃</translation>
    </message>
    <message>
        <source>invalid-ir</source>
        <translation>无效 IR</translation>
    </message>
    <message>
        <source>hang</source>
        <translation>挂起</translation>
    </message>
    <message>
        <source>memory</source>
        <translation>内存耗尽</translation>
    </message>
    <message>
        <source>wrong-code</source>
        <translation>错误代码</translation>
    </message>
    <message>
        <source>Its investigation was not saved.</source>
        <translation>它的调查未能保存。</translation>
    </message>
    <message>
        <source>(none)</source>
        <translation>（无）</translation>
    </message>
    <message>
        <source>%1:</source>
        <translation>%1：</translation>
    </message>
    <message>
        <source>(running)</source>
        <translation>（运行中）</translation>
    </message>
    <message>
        <source>(stopped)</source>
        <translation>（已停止）</translation>
    </message>
    <message>
        <source>(interrupted)</source>
        <translation>（已中断）</translation>
    </message>
    <message>
        <source>With %1:
%2</source>
        <translation>使用 %1 时：
%2</translation>
    </message>
    <message>
        <source>not built</source>
        <translation>未构建</translation>
    </message>
    <message>
        <source>out of date</source>
        <translation>已过期</translation>
    </message>
    <message>
        <source>ready</source>
        <translation>就绪</translation>
    </message>
    <message>
        <source>ready, tuned</source>
        <translation>就绪，已调优</translation>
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
    <name>culprit::NoticeView</name>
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
        <source>The program is at fault</source>
        <translation>问题出在程序本身</translation>
    </message>
    <message>
        <source>Undecided</source>
        <translation>无法判定</translation>
    </message>
    <message>
        <source>Nothing to localize</source>
        <translation>没有可定位的故障</translation>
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
    <message>
        <source>Tool</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>Whose arguments these are. By default opt&apos;s for IR, and clang&apos;s for C and C++</source>
        <translation>这些参数属于哪个工具。默认情况下，IR 用 opt 的参数，C 和 C++ 用 clang 的参数</translation>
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
    <name>culprit::PaneDocks</name>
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
        <source>The guilty pass&apos;s debug output</source>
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
    <name>culprit::PopulationModel</name>
    <message>
        <source>Fitness</source>
        <translation>适应度</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>Passes (+ added)</source>
        <translation>pass（+ 为新增）</translation>
    </message>
    <message>
        <source>✓ Passes</source>
        <translation>✓ 通过</translation>
    </message>
    <message>
        <source>✗ Fails</source>
        <translation>✗ 失败</translation>
    </message>
    <message>
        <source>✗ Other bug</source>
        <translation>✗ 其他缺陷</translation>
    </message>
    <message>
        <source>? Undecided</source>
        <translation>? 无法判定</translation>
    </message>
    <message>
        <source>★ Elite</source>
        <translation>★ 精英</translation>
    </message>
    <message>
        <source>Crossover</source>
        <translation>交叉</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Mutation</source>
        <translation>变异</translation>
    </message>
    <message>
        <source>The fitness is 0, because only a sequence that passes can clear any code.</source>
        <translation>适应度为 0，因为只有通过的序列才能排除代码的嫌疑。</translation>
    </message>
</context>
<context>
    <name>culprit::ProgressRow</name>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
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
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Files done: %1 of %2 · Reproduced: %3 · Unconfirmed: %4 · Groups: %5</source>
        <translation>已完成文件：%1 / %2 · 已复现：%3 · 未确认：%4 · 分组：%5</translation>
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
        <source>Older: %1</source>
        <translation>较早：%1</translation>
    </message>
    <message>
        <source>The program is at fault (%1)</source>
        <translation>问题出在程序本身（%1）</translation>
    </message>
    <message>
        <source>Undecided (%1)</source>
        <translation>无法判定（%1）</translation>
    </message>
    <message>
        <source>%1 reports seem to show one change.</source>
        <translation>%1 份报告似乎是同一个变化。</translation>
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
        <translation>对比</translation>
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
    <name>culprit::ReplayList</name>
    <message>
        <source>Recording: %1</source>
        <translation>录制：%1</translation>
    </message>
    <message>
        <source>The current investigation</source>
        <translation>当前调查</translation>
    </message>
    <message>
        <source>Run %1: %2</source>
        <translation>运行 %1：%2</translation>
    </message>
    <message>
        <source>Current</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>Recording</source>
        <translation>录制</translation>
    </message>
    <message>
        <source>population %1</source>
        <translation>种群 %1</translation>
    </message>
    <message>
        <source>crossover %1</source>
        <translation>交叉 %1</translation>
    </message>
    <message>
        <source>mutation %1</source>
        <translation>变异 %1</translation>
    </message>
    <message>
        <source>no constraint</source>
        <translation>无约束</translation>
    </message>
    <message>
        <source>random search</source>
        <translation>随机搜索</translation>
    </message>
    <message>
        <source>seed %1</source>
        <translation>种子 %1</translation>
    </message>
    <message>
        <source>, </source>
        <translation>，</translation>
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
    <name>culprit::RunConsent</name>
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
        <translation>无法判定</translation>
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
    <message>
        <source>%1 forced the other way</source>
        <translation>%1 被强制走另一分支</translation>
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
        <source>Copy the run&apos;s passes or program</source>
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
        <source>LLVM&apos;s source appears here, at the selected suspect.</source>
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
        <source>This computer lacks the investigation&apos;s toolchain, and so this file.</source>
        <translation>本机没有这项调查的工具链，因此也没有此文件。</translation>
    </message>
    <message>
        <source>Opened %1</source>
        <translation>已打开 %1</translation>
    </message>
    <message>
        <source>Choose another from this pane&apos;s context menu.</source>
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
        <source>The failure lies in code without probes, so there is no source to show, to fix or to stop at in gdb. The IR pane has the code that fails.</source>
        <translation>故障位于没有探针的代码中，因此没有可供查看、修复或在 gdb 中停下的源码。触发故障的代码在 IR 窗格中。</translation>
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
        <source>Recording: %1</source>
        <translation>录制：%1</translation>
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
    <message>
        <source>Recording</source>
        <translation>录制</translation>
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
        <source>Copy the suspect&apos;s place</source>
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
<context>
    <name>culprit::TeachingPage</name>
    <message>
        <source>● Recording</source>
        <translation>● 录制回放</translation>
    </message>
    <message>
        <source>Run it for real</source>
        <translation>真实运行</translation>
    </message>
    <message>
        <source>Clear the runs</source>
        <translation>清除运行</translation>
    </message>
    <message>
        <source>Population</source>
        <translation>种群</translation>
    </message>
    <message>
        <source>Fitness by generation</source>
        <translation>各代适应度</translation>
    </message>
    <message>
        <source>How the selected individual came about</source>
        <translation>所选个体的由来</translation>
    </message>
    <message>
        <source>Search again with other settings</source>
        <translation>换一组设置再搜索</translation>
    </message>
    <message>
        <source>Running LocSeq</source>
        <translation>正在运行 LocSeq</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>回放</translation>
    </message>
    <message>
        <source>The search to replay</source>
        <translation>要回放的搜索</translation>
    </message>
    <message>
        <source>A real run, made earlier on another computer. Replaying it runs nothing.</source>
        <translation>早先在另一台计算机上的真实运行。回放不会运行任何内容。</translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation>放大文字</translation>
    </message>
    <message>
        <source>Smaller text</source>
        <translation>缩小文字</translation>
    </message>
    <message>
        <source>Guided tour</source>
        <translation>导览</translation>
    </message>
    <message>
        <source>Waiting for the first generation.</source>
        <translation>正在等待初始种群。</translation>
    </message>
    <message>
        <source>No genetic search to replay. Choose a recording above, or investigate a bug with the method “auto” or “locseq”.</source>
        <translation>没有可回放的遗传搜索。请在上方选择一个录制，或用“auto”或“locseq”方法调查一个缺陷。</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Building the instrumented LLVM: %1%</source>
        <translation>正在构建插桩的 LLVM：%1%</translation>
    </message>
    <message>
        <source>An investigation from another file is only replayed here.</source>
        <translation>来自其他文件的调查在这里只能回放。</translation>
    </message>
    <message>
        <source>%1 of %2 runs passed.</source>
        <translation>%2 次运行中有 %1 次通过。</translation>
    </message>
    <message>
        <source>Generation %1 of %2: %3 of %4 pass, best %5</source>
        <translation>第 %1 / %2 代：%4 个中 %3 个通过，最佳 %5</translation>
    </message>
    <message>
        <source>(later ones were not kept)</source>
        <translation>（之后各代未保留）</translation>
    </message>
    <message>
        <source>Investigates this example on this computer, in place of the current investigation.</source>
        <translation>在这台计算机上调查此示例，并取代当前调查。</translation>
    </message>
    <message>
        <source>Searches the same input with LocSeq, and adds the curve to the chart.</source>
        <translation>用 LocSeq 搜索同一输入，并把曲线加入图表。</translation>
    </message>
    <message>
        <source>&amp;Build and run</source>
        <translation>构建并运行(&amp;B)</translation>
    </message>
</context>
<context>
    <name>culprit::Timeline</name>
    <message>
        <source>Previous</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Previous generation</source>
        <translation>上一代</translation>
    </message>
    <message>
        <source>Next generation</source>
        <translation>下一代</translation>
    </message>
    <message>
        <source>Generation</source>
        <translation>代</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
</context>
<context>
    <name>culprit::ToolchainModel</name>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>使用中</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Made from</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>Not built</source>
        <translation>未构建</translation>
    </message>
    <message>
        <source>Partly built</source>
        <translation>部分构建</translation>
    </message>
    <message>
        <source>Out of date</source>
        <translation>已过期</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>就绪</translation>
    </message>
    <message>
        <source>Ready, tuned</source>
        <translation>就绪，已调优</translation>
    </message>
    <message>
        <source>Packaged LLVM %1</source>
        <translation>软件包 LLVM %1</translation>
    </message>
    <message>
        <source>LLVM %1 in %2</source>
        <translation>%2 中的 LLVM %1</translation>
    </message>
    <message>
        <source>%1, with the plugin %2</source>
        <translation>%1，带插件 %2</translation>
    </message>
</context>
<context>
    <name>culprit::ToolchainPage</name>
    <message>
        <source>Outcome</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Toolchains</source>
        <translation>工具链</translation>
    </message>
    <message>
        <source>A toolchain is an LLVM whose optimizer is rebuilt with assertions, and with probes that tell Culprit which lines a run executes. You need one for each LLVM that you investigate.</source>
        <translation>工具链是重新构建了优化器的 LLVM：启用了断言，并带有探针，可告诉 Culprit 每次运行执行了哪些行。每个要调查的 LLVM 都需要一个工具链。</translation>
    </message>
    <message>
        <source>Building one takes 5 to 10 minutes on two cores and 1 to 2 GB in your cache folder. It needs no root, and you can stop and resume it. The tour and saved investigations need none.</source>
        <translation>构建一个工具链在双核机器上需要 5 到 10 分钟，占用缓存目录 1 到 2 GB。无需 root 权限，可以停止后再继续。导览和已保存的调查不需要工具链。</translation>
    </message>
    <message>
        <source>&amp;Your toolchains</source>
        <translation>你的工具链(&amp;Y)</translation>
    </message>
    <message>
        <source>Use for searches</source>
        <translation>用于搜索</translation>
    </message>
    <message>
        <source>Tune</source>
        <translation>调优</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>移除…</translation>
    </message>
    <message>
        <source>Where does it reproduce?</source>
        <translation>在哪些工具链上复现？</translation>
    </message>
    <message>
        <source>Try the open input on each toolchain</source>
        <translation>在每个工具链上尝试当前输入</translation>
    </message>
    <message>
        <source>Add a toolchain…</source>
        <translation>添加工具链…</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>更新</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>构建</translation>
    </message>
    <message>
        <source>Build it now, or leave that to the first search that uses it.</source>
        <translation>可以现在构建，也可以留给首次用到它的搜索。</translation>
    </message>
    <message>
        <source>Its build has not finished. What was compiled is kept.</source>
        <translation>构建尚未完成，已编译的部分会保留。</translation>
    </message>
    <message>
        <source>Its source or Culprit has changed. The next search that uses it rebuilds only what it must.</source>
        <translation>其源码或 Culprit 已改变。下次用到它的搜索只会重新构建必要的部分。</translation>
    </message>
    <message>
        <source>Tuning makes searches faster, above all on large inputs. It takes about 15 minutes on two cores, resumes if stopped, and you can go on working.</source>
        <translation>调优能加快搜索，对大型输入尤其明显。双核机器上约需 15 分钟，停止后可以继续，期间不影响使用。</translation>
    </message>
    <message>
        <source>It is ready, and as fast as it gets.</source>
        <translation>已就绪，且已达到最快速度。</translation>
    </message>
    <message>
        <source>Delete what Culprit built for %1? Your source, your edits and your investigations stay.</source>
        <translation>要删除 Culprit 为 %1 构建的内容吗？你的源码、修改和调查都会保留。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Open an input first.</source>
        <translation>请先打开一个输入。</translation>
    </message>
    <message>
        <source>%1 has the bug: %2</source>
        <translation>%1 存在此缺陷：%2</translation>
    </message>
    <message>
        <source>%1 does not reproduce it.</source>
        <translation>%1 未能复现。</translation>
    </message>
    <message>
        <source>%1 could not try it: %2</source>
        <translation>%1 无法尝试：%2</translation>
    </message>
    <message>
        <source>%1 changes the behaviour at %2, but is not shown to be wrong.</source>
        <translation>%1 在 %2 处改变了行为，但尚未证明它有错。</translation>
    </message>
    <message>
        <source>With %1, the program is at fault: %2</source>
        <translation>使用 %1 时，问题出在程序本身：%2</translation>
    </message>
    <message>
        <source>With %1, it is undecided: %2</source>
        <translation>使用 %1 时无法判定：%2</translation>
    </message>
</context>
<context>
    <name>culprit::Tour</name>
    <message>
        <source>Guided tour</source>
        <translation>导览</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Run it for real</source>
        <translation>真实运行</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Recording %1 of %2: %3 · step %4 of %5</source>
        <translation>录制 %1 / %2：%3 · 第 %4 / %5 步</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Next example</source>
        <translation>下一个示例</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>完成</translation>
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
    <message>
        <source>Whose arguments ARGS are: opt or llc. With it, the search starts at once.</source>
        <translation>ARGS 属于哪个工具：opt 或 llc。给出后立即开始搜索。</translation>
    </message>
</context>
</TS>
