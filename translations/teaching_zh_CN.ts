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
        <translation>全部可疑项的总权重</translation>
    </message>
    <message>
        <source>Share of the weight</source>
        <translation>权重占比</translation>
    </message>
</context>
<context>
    <name>Recordings</name>
    <message>
        <source>This is a recording of a real run with LLVM %1; nothing was run on this computer. It keeps the leading suspects and excerpts of their source (© the LLVM Project, Apache License 2.0 with LLVM Exceptions).</source>
        <translation>这是在 LLVM %1 上一次真实运行的录制，本机没有运行任何内容。其中保留了靠前的可疑项及其源码节选（© LLVM 项目，Apache License 2.0 with LLVM Exceptions）。</translation>
    </message>
</context>
<context>
    <name>TourStops</name>
    <message>
        <source>What failed</source>
        <translation>出了什么问题</translation>
    </message>
    <message>
        <source>LLVM's optimizer was given a small, valid program and crashed. This is its message and its stack. The stack says where LLVM noticed the trouble, which is often not where the mistake is.</source>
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
        <source>This is LLVM's own code around %1. The stronger the colour, the more suspicious the line. A ranking is no proof: it tells an engineer where to start reading.</source>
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
        <source>The coloured lines are those that few passing sequences reached. Sequences alone are weak evidence for a single function, so Culprit's default method also varies the program.</source>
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
    <name>culprit::Curves</name>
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
    <name>culprit::SearchList</name>
    <message>
        <source>The current investigation</source>
        <translation>当前调查</translation>
    </message>
    <message>
        <source>Current</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>Recording: %1</source>
        <translation>录制：%1</translation>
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
        <source>Run %1: %2</source>
        <translation>运行 %1：%2</translation>
    </message>
    <message>
        <source>, </source>
        <translation>，</translation>
    </message>
</context>
<context>
    <name>culprit::SettingsForm</name>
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
        <source>Investigates this example on this computer, in place of the current investigation. The first run builds an instrumented LLVM, which takes a while.</source>
        <translation>在本机调查此示例，并取代当前调查。首次运行会构建插桩的 LLVM，需要一段时间。</translation>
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
        <source>Searches the same input with LocSeq, and adds the curve to the chart. The first run builds an instrumented LLVM, which takes a while.</source>
        <translation>用 LocSeq 搜索同一输入，并把曲线加到图表中。首次运行会构建插桩的 LLVM，需要一段时间。</translation>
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
        <source>The first run builds an instrumented LLVM, which takes a while.</source>
        <translation>首次运行会构建插桩的 LLVM，需要一段时间。</translation>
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
</TS>
