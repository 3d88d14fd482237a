<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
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
        <translation>暂无发现。故障经确认、精简和定位后会显示在这里。</translation>
    </message>
    <message>
        <source>Grew from %1.</source>
        <translation>源自 %1。</translation>
    </message>
    <message>
        <source>The release's own opt goes wrong too.</source>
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
        <source>Hunt for new bugs in LLVM's optimizer</source>
        <translation>搜寻 LLVM 优化器中的新缺陷</translation>
    </message>
    <message>
        <source>A hunt runs sequences of passes on many programs, and watches for crashes, invalid IR, hangs and wrong code. Each distinct failure is confirmed, reduced, localized and saved as an investigation, one click from a write-up for LLVM's maintainers.</source>
        <translation>搜寻会对大量程序运行各种 Pass 序列，留意崩溃、无效 IR、挂起和错误代码。每个不同的故障都会经过确认、精简和定位，并保存为一项调查；单击一下即可得到写给 LLVM 维护者的报告。</translation>
    </message>
    <message>
        <source>Press Start: the settings suit a first hunt. To test a patch, name its passes or files under Focus. You can stop at any time and resume later.</source>
        <translation>请按“开始”：现有设置适合首次搜寻。若要测试补丁，请在“重点”下填写相关的 Pass 或文件。可以随时停止，稍后继续。</translation>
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
        <source>How many probes in LLVM's transforms and analyses, or in the changed files, the hunt has reached.</source>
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
        <translation>时限</translation>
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
        <source>LLVM's regression tests</source>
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
        <translation>每个序列都会包含其中一个 Pass。</translation>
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
        <source>LLVM's verifier rejects what a pass leaves.</source>
        <translation>Pass 的输出未通过 LLVM 的验证器。</translation>
    </message>
    <message>
        <source>Hangs</source>
        <translation>挂起</translation>
    </message>
    <message>
        <source>A pass does not end, or runs out of memory.</source>
        <translation>某个 Pass 无法结束或耗尽内存。</translation>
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
        <source>A program's output depends on the optimization level.</source>
        <translation>程序的输出随优化级别而变。</translation>
    </message>
    <message>
        <source>Disagreement with gcc (RDT)</source>
        <translation>与 gcc 不一致（RDT）</translation>
    </message>
    <message>
        <source>A C program's output differs from that of gcc's build.</source>
        <translation>C 程序的输出与 gcc 编译的结果不同。</translation>
    </message>
    <message>
        <source>Dead code that matters (EMI)</source>
        <translation>未执行代码影响结果（EMI）</translation>
    </message>
    <message>
        <source>A program's output changes with code that it never executes.</source>
        <translation>程序的输出随从不执行的代码而变。</translation>
    </message>
</context>
</TS>
