<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Engine</name>
    <message>
        <source>%1, and then %2</source>
        <translation>%1，然后%2</translation>
    </message>
    <message>
        <source>%1; %2</source>
        <translation>%1；%2</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1，并%2</translation>
    </message>
    <message>
        <source>Reproducing the failure</source>
        <translation>正在复现故障</translation>
    </message>
    <message>
        <source>Reducing the input</source>
        <translation>正在缩减输入</translation>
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
    <message>
        <source>Rerunning the failing variants</source>
        <translation>正在重新运行失败的变体</translation>
    </message>
    <message>
        <source>Downloading LLVM's source</source>
        <translation>正在下载 LLVM 源码</translation>
    </message>
    <message>
        <source>Unpacking LLVM's source</source>
        <translation>正在解压 LLVM 源码</translation>
    </message>
    <message>
        <source>Waiting for another Culprit that is building the toolchain</source>
        <translation>正在等待另一个构建工具链的 Culprit</translation>
    </message>
    <message>
        <source>Compiling LLVM with probes</source>
        <translation>正在编译带探针的 LLVM</translation>
    </message>
    <message>
        <source>Compiling optimized runners</source>
        <translation>正在编译优化的运行器</translation>
    </message>
    <message>
        <source>Linking the instrumented opt</source>
        <translation>正在链接插桩的 opt</translation>
    </message>
    <message>
        <source>Running LLVM's regression tests</source>
        <translation>正在运行 LLVM 的回归测试</translation>
    </message>
    <message>
        <source>The toolchain is ready</source>
        <translation>工具链已就绪</translation>
    </message>
    <message>
        <source>Look first at %1, %2:%3.</source>
        <translation>请先查看 %1（%2:%3）。</translation>
    </message>
    <message>
        <source>The evidence is weak. The best guess is %1, %2:%3.</source>
        <translation>证据较弱。最可能的是 %1（%2:%3）。</translation>
    </message>
    <message>
        <source>%1 functions tie for first place.</source>
        <translation>%1 个函数并列第一。</translation>
    </message>
    <message>
        <source>Stopped before any run passed.</source>
        <translation>停止时还没有任何运行通过。</translation>
    </message>
    <message>
        <source>Stopped before the failure was reproduced.</source>
        <translation>停止时故障尚未复现。</translation>
    </message>
    <message>
        <source>The failure did not reproduce.</source>
        <translation>故障未能复现。</translation>
    </message>
    <message>
        <source>No variant was run, so there is nothing to rank by.</source>
        <translation>没有运行任何变体，因此无从排名。</translation>
    </message>
    <message>
        <source>None of %1 %2 passed, so there is nothing to rank by.</source>
        <translation>%1 个%2均未通过，因此无从排名。</translation>
    </message>
    <message>
        <source>sequences</source>
        <translation>序列</translation>
    </message>
    <message>
        <source>variants</source>
        <translation>变体</translation>
    </message>
    <message>
        <source>The method "auto" also varies other things.</source>
        <translation>“auto”方法还会改变其他因素。</translation>
    </message>
    <message>
        <source>It now fails in another way: %1</source>
        <translation>现在它以另一种方式失败：%1</translation>
    </message>
    <message>
        <source>The compiler finishes and its result is valid IR.</source>
        <translation>编译器正常结束，结果是合法的 IR。</translation>
    </message>
    <message>
        <source>The compiler finishes, but its result could not be judged: %1.</source>
        <translation>编译器正常结束，但无法判定其结果：%1。</translation>
    </message>
    <message>
        <source>The compiler finishes, and %1.</source>
        <translation>编译器正常结束，且%1。</translation>
    </message>
    <message>
        <source>the script accepts the result</source>
        <translation>脚本接受该结果</translation>
    </message>
    <message>
        <source>no input was found on which the result differs</source>
        <translation>没有找到使结果不同的输入</translation>
    </message>
    <message>
        <source>the optimized program behaves the same</source>
        <translation>优化后的程序行为相同</translation>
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
        <source>The counts are of runs in which a condition on that line was %1.</source>
        <translation>统计的是该行某个条件为 %1 的运行。</translation>
    </message>
    <message>
        <source>The failure goes away if a condition on line %1 is forced to %2.</source>
        <translation>把第 %1 行的某个条件强制为 %2，故障就会消失。</translation>
    </message>
    <message>
        <source>%1 of LLVM's small regression tests %2 this way through line %3.</source>
        <translation>LLVM 的小型回归测试中，%1以这种方式%2第 %3 行。</translation>
    </message>
    <message>
        <source>None</source>
        <translation>没有一个</translation>
    </message>
    <message>
        <source>Only %1</source>
        <translation>只有 %1 个</translation>
    </message>
    <message>
        <source>go</source>
        <translation>经过</translation>
    </message>
    <message>
        <source>goes</source>
        <translation>经过</translation>
    </message>
    <message>
        <source>Line %1 is frame %2 of the %3, not counting the IR's own classes.</source>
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
        <source>The failure comes and goes as LLVM's objects move in memory, so a run that passes is weak evidence.</source>
        <translation>故障随 LLVM 对象在内存中的位置时有时无，因此通过的运行只是弱证据。</translation>
    </message>
    <message>
        <source>The result is right without type-based alias analysis.</source>
        <translation>关闭基于类型的别名分析后，结果是正确的。</translation>
    </message>
    <message>
        <source>Before blaming LLVM, make sure that the program does not break the strict aliasing rule: no sanitizer checks that.</source>
        <translation>归咎于 LLVM 之前，请确认程序没有违反严格别名规则：没有 sanitizer 会检查这一点。</translation>
    </message>
    <message>
        <source>No transform or analysis with probes was running at the failure.</source>
        <translation>故障发生时，没有带探针的变换或分析在运行。</translation>
    </message>
    <message>
        <source>It may lie in code that is not ranked, such as a target, code generation or the pass manager.</source>
        <translation>问题可能位于不参与排名的代码中，例如目标后端、代码生成或 pass 管理器。</translation>
    </message>
    <message>
        <source>The failure lies in @%1, so only %2 of the module's %3 lines were kept.</source>
        <translation>故障位于 @%1，因此模块的 %3 行中只保留了 %2 行。</translation>
    </message>
    <message>
        <source>The reduction was stopped early.</source>
        <translation>缩减提前停止了。</translation>
    </message>
    <message>
        <source>Reduced the lines from %1 to %2, and the passes from %3 to %4.</source>
        <translation>行数从 %1 缩减到 %2，pass 数从 %3 缩减到 %4。</translation>
    </message>
    <message>
        <source>Ignored `%1`: Culprit decides what clang writes.</source>
        <translation>已忽略 `%1`：clang 的输出由 Culprit 决定。</translation>
    </message>
    <message>
        <source>Ignored `%1`: Culprit decides what opt prints, writes and verifies.</source>
        <translation>已忽略 `%1`：opt 打印、写入和校验什么由 Culprit 决定。</translation>
    </message>
    <message>
        <source>Ignored `%1`: the input is given apart from opt's arguments.</source>
        <translation>已忽略 `%1`：输入与 opt 的参数是分开给出的。</translation>
    </message>
    <message>
        <source>The passes run on clang's IR for `-O0`, without `optnone`.</source>
        <translation>这些 pass 作用于 clang 在 `-O0` 下生成的 IR（不带 `optnone`）。</translation>
    </message>
    <message>
        <source>Its functions are `noinline`; add `-O2` to start from the IR for that level.</source>
        <translation>其中的函数带有 `noinline`；加上 `-O2` 可改从该级别的 IR 开始。</translation>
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
        <source>It did not fail that way, so `%1` was used after all.</source>
        <translation>那样并未失败，因此最终还是使用了 `%1`。</translation>
    </message>
    <message>
        <source>Read `%1` as `-passes=%2`.</source>
        <translation>已把 `%1` 理解为 `-passes=%2`。</translation>
    </message>
    <message>
        <source>with the same passes</source>
        <translation>pass 保持不变</translation>
    </message>
    <message>
        <source>%1 more changes</source>
        <translation>另有 %1 处改动</translation>
    </message>
    <message>
        <source>with a condition at %1:%2 forced to %3</source>
        <translation>把 %1:%2 处的条件强制为 %3</translation>
    </message>
    <message>
        <source>with %1 throughout %2</source>
        <translation>在整个 %2 中%1</translation>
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
        <source>%1 instead of %2</source>
        <translation>用 %1 代替 %2</translation>
    </message>
    <message>
        <source>%1 and the code that only fed it</source>
        <translation>%1 以及只为它服务的代码</translation>
    </message>
    <message>
        <source>%1 and unreachable blocks removed</source>
        <translation>%1，并删除不可达的基本块</translation>
    </message>
    <message>
        <source>with %1 always going to %2</source>
        <translation>让 %1 总是跳到 %2</translation>
    </message>
    <message>
        <source>with %1 moved into a function of its own</source>
        <translation>把 %1 移入单独的函数</translation>
    </message>
    <message>
        <source>with %1 moved before %2</source>
        <translation>把 %1 移到 %2 之前</translation>
    </message>
    <message>
        <source>with %1 frozen as operand %2 of %3</source>
        <translation>冻结 %3 的第 %2 个操作数 %1</translation>
    </message>
    <message>
        <source>with %1 repeated</source>
        <translation>重复 %1</translation>
    </message>
    <message>
        <source>with one more use of %1</source>
        <translation>多使用一次 %1</translation>
    </message>
    <message>
        <source>with one more edge to %1</source>
        <translation>增加一条通往 %1 的边</translation>
    </message>
    <message>
        <source>with a twin of %1</source>
        <translation>增加一条与 %1 相仿的指令</translation>
    </message>
    <message>
        <source>with a branch on %1 before %2</source>
        <translation>在 %2 之前增加依据 %1 的分支</translation>
    </message>
    <message>
        <source>a new global</source>
        <translation>新全局变量</translation>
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
        <source>without the unreachable blocks of %1</source>
        <translation>去掉 %1 中不可达的基本块</translation>
    </message>
    <message>
        <source>without case %1 of the switch on %2</source>
        <translation>去掉针对 %2 的 switch 中的 %1 分支</translation>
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
        <source>without `%1 on %2</source>
        <translation>去掉 %2 上的 `%1</translation>
    </message>
    <message>
        <source>with `%1 on %2</source>
        <translation>给 %2 加上 `%1</translation>
    </message>
    <message>
        <source>without `%1`</source>
        <translation>去掉 `%1`</translation>
    </message>
    <message>
        <source>with %1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>`%1` for the result</source>
        <translation>返回值的 `%1`</translation>
    </message>
    <message>
        <source>`%1` for parameter %2</source>
        <translation>参数 %2 的 `%1`</translation>
    </message>
    <message>
        <source>`%1` linkage</source>
        <translation>`%1` 链接属性</translation>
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
        <source>`%1` inserted</source>
        <translation>插入 `%1`</translation>
    </message>
    <message>
        <source>`%1` removed</source>
        <translation>删除 `%1`</translation>
    </message>
    <message>
        <source>`%1` moved to the front</source>
        <translation>把 `%1` 移到最前</translation>
    </message>
    <message>
        <source>`%1` moved after `%2`</source>
        <translation>把 `%1` 移到 `%2` 之后</translation>
    </message>
    <message>
        <source>the program</source>
        <translation>程序</translation>
    </message>
    <message>
        <source>prints %1</source>
        <translation>打印 %1</translation>
    </message>
    <message>
        <source>%1 on line %2</source>
        <translation>%1（第 %2 行）</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>空内容</translation>
    </message>
    <message>
        <source>exits with status %1</source>
        <translation>以状态 %1 退出</translation>
    </message>
    <message>
        <source>is killed by signal %1</source>
        <translation>被信号 %1 终止</translation>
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
        <source>it is for %1, and this machine is %2</source>
        <translation>它面向 %1，而本机是 %2</translation>
    </message>
    <message>
        <source>its data layout is not this machine's</source>
        <translation>它的数据布局与本机不同</translation>
    </message>
    <message>
        <source>it has no main function</source>
        <translation>它没有 main 函数</translation>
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
        <source>calls @%1</source>
        <translation>调用 @%1</translation>
    </message>
    <message>
        <source>makes no further call</source>
        <translation>不再有调用</translation>
    </message>
    <message>
        <source>ends in a call that does not return</source>
        <translation>止于一个不返回的调用</translation>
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
        <source>division by zero</source>
        <translation>除以零</translation>
    </message>
    <message>
        <source>division by poison</source>
        <translation>除以 poison</translation>
    </message>
    <message>
        <source>signed division overflows</source>
        <translation>有符号除法溢出</translation>
    </message>
    <message>
        <source>unreachable is reached</source>
        <translation>执行到了 unreachable</translation>
    </message>
    <message>
        <source>an assumption is false</source>
        <translation>某个假设不成立</translation>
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
        <source>a branch condition is poison</source>
        <translation>分支条件是 poison</translation>
    </message>
    <message>
        <source>a load out of bounds</source>
        <translation>越界读取</translation>
    </message>
    <message>
        <source>a store out of bounds</source>
        <translation>越界写入</translation>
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
        <source>the instrumented opt was killed</source>
        <translation>插桩的 opt 被终止了</translation>
    </message>
    <message>
        <source>the IR helper crashed or took too long</source>
        <translation>IR 辅助进程崩溃或超时</translation>
    </message>
    <message>
        <source>the two files define no function of the same name</source>
        <translation>两个文件没有定义同名的函数</translation>
    </message>
    <message>
        <source>only floating-point results differ, which the program's fast-math flags allow</source>
        <translation>只有浮点结果不同，而程序的 fast-math 标志允许这种差异</translation>
    </message>
    <message>
        <source>the unoptimized program does not behave the same way on every run</source>
        <translation>未优化的程序每次运行的行为不一致</translation>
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
        <source>the optimized program %1</source>
        <translation>优化后的程序%1</translation>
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
        <source>The program has undefined behaviour, so the optimizer may change what it does: %1.</source>
        <translation>程序有未定义行为，因此优化器可以改变它的行为：%1。</translation>
    </message>
    <message>
        <source>AddressSanitizer reports %1</source>
        <translation>AddressSanitizer 报告了 %1</translation>
    </message>
    <message>
        <source>The program is not deterministic.</source>
        <translation>程序的行为不确定。</translation>
    </message>
    <message>
        <source>Unoptimized, it %1 in one run, but %2 in another.</source>
        <translation>未优化时，它在一次运行中%1，在另一次中却%2。</translation>
    </message>
    <message>
        <source>It may depend on uninitialized memory, addresses, the time or random numbers.</source>
        <translation>它可能依赖未初始化的内存、地址、时间或随机数。</translation>
    </message>
    <message>
        <source>If it depends on fused multiply-add, add `-ffp-contract=off`.</source>
        <translation>如果它依赖融合乘加，请加上 `-ffp-contract=off`。</translation>
    </message>
    <message>
        <source>Even unoptimized, the program %1.</source>
        <translation>即使不优化，程序也会%1。</translation>
    </message>
    <message>
        <source>The optimizer finishes, but clang's back end then %1, so the fault lies there.</source>
        <translation>优化器正常结束，但 clang 的后端随后%1，因此问题在后端。</translation>
    </message>
    <message>
        <source>does not</source>
        <translation>没有结束</translation>
    </message>
    <message>
        <source>fails</source>
        <translation>失败了</translation>
    </message>
    <message>
        <source>The difference is there before any pass runs, so it comes from clang's front end or from a macro such as `__OPTIMIZE__`.</source>
        <translation>差异在任何 pass 运行之前就已存在，因此来自 clang 的前端，或 `__OPTIMIZE__` 之类的宏。</translation>
    </message>
    <message>
        <source>At `-O0` the program %1; at this level it %2.</source>
        <translation>在 `-O0` 下程序%1；在这一级别下它%2。</translation>
    </message>
    <message>
        <source>Unoptimized, the program %1; as clang builds it, it %2.</source>
        <translation>未优化时程序%1；由 clang 构建后它%2。</translation>
    </message>
    <message>
        <source>The optimizer introduces undefined behaviour that shows only in optimized machine code: %1.</source>
        <translation>优化器引入了未定义行为，只在优化后的机器码中显现：%1。</translation>
    </message>
    <message>
        <source>The optimized IR behaves well but its machine code does not, so the fault probably lies in the back end.</source>
        <translation>优化后的 IR 行为正常，其机器码却不正常，因此问题很可能在后端。</translation>
    </message>
    <message>
        <source>Took %1, with `%2` %3.</source>
        <translation>采用了%1，参数为 `%2`（%3）。</translation>
    </message>
    <message>
        <source>the %1 at lines %2 to %3 of the report</source>
        <translation>报告第 %2 至 %3 行的 %1</translation>
    </message>
    <message>
        <source>the file %1 beside the report</source>
        <translation>报告旁的文件 %1</translation>
    </message>
    <message>
        <source>as given</source>
        <translation>按给定的值</translation>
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
        <source>Respelled for this LLVM: %1.</source>
        <translation>已为此 LLVM 改写：%1。</translation>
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
        <source>the frame pointer's setting by its earlier name</source>
        <translation>帧指针设置改用旧名称</translation>
    </message>
    <message>
        <source>`llvm.coro.end` with a result</source>
        <translation>`llvm.coro.end` 加上返回值</translation>
    </message>
    <message>
        <source>remarks that are not IR's comments dropped</source>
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
        <source>`%1` dropped</source>
        <translation>去掉 `%1`</translation>
    </message>
    <message>
        <source>the data layout, which this LLVM cannot read, replaced by the target's own</source>
        <translation>此 LLVM 无法读取的数据布局改为目标自身的布局</translation>
    </message>
    <message>
        <source>missing declarations added and missing metadata dropped</source>
        <translation>补上缺失的声明，并去掉缺失的元数据</translation>
    </message>
    <message>
        <source>Dropped `%1`: unknown to this LLVM, or not among the flags that a report may use.</source>
        <translation>已去掉 `%1`：此 LLVM 不认识它，或报告不得使用该选项。</translation>
    </message>
    <message>
        <source>The code</source>
        <translation>代码</translation>
    </message>
    <message>
        <source>The code includes %1. A report's code may include only system headers.</source>
        <translation>代码包含了 %1。报告中的代码只能包含系统头文件。</translation>
    </message>
    <message>
        <source>The code has assembler directives that can read files, which a report's code may not.</source>
        <translation>代码含有能读取文件的汇编指示，报告中的代码不得如此。</translation>
    </message>
    <message>
        <source>It may be incomplete, or use syntax of a newer LLVM that has no equivalent in this one.</source>
        <translation>它可能不完整，或使用了较新 LLVM 的语法，而此版本中没有对应写法。</translation>
    </message>
    <message>
        <source>The report shows only Alive2's listing, which is not LLVM IR.</source>
        <translation>报告中只有 Alive2 的清单，那不是 LLVM IR。</translation>
    </message>
    <message>
        <source>The IR that Alive2 was given is needed.</source>
        <translation>需要当初交给 Alive2 的 IR。</translation>
    </message>
    <message>
        <source>The report's code is in an attachment.</source>
        <translation>报告的代码在附件中。</translation>
    </message>
    <message>
        <source>Unpack it beside the report, under the name that the report uses.</source>
        <translation>请按报告中使用的文件名，把它解压到报告旁边。</translation>
    </message>
    <message>
        <source>The report's code is behind a Compiler Explorer link, which Culprit does not follow.</source>
        <translation>报告的代码在 Compiler Explorer 链接中，Culprit 不会访问链接。</translation>
    </message>
    <message>
        <source>Paste it into the report.</source>
        <translation>请把代码粘贴到报告中。</translation>
    </message>
    <message>
        <source>The report holds no IR, C or C++ that defines a function.</source>
        <translation>报告中没有定义了函数的 IR、C 或 C++ 代码。</translation>
    </message>
    <message>
        <source>Line %1 of the report is not part of any IR, C or C++.</source>
        <translation>报告第 %1 行不属于任何 IR、C 或 C++ 代码。</translation>
    </message>
    <message>
        <source>The report has code, but names no pass or optimization level that can be used.</source>
        <translation>报告中有代码，但没有提到可用的 pass 或优化级别。</translation>
    </message>
    <message>
        <source>Give the arguments yourself, such as `-passes=sroa,gvn` or `-O2`.</source>
        <translation>请自行给出参数，例如 `-passes=sroa,gvn` 或 `-O2`。</translation>
    </message>
    <message>
        <source>Another reading could not run.</source>
        <translation>另一种解读无法运行。</translation>
    </message>
    <message>
        <source>No reading of the report fails (%1 tried).</source>
        <translation>报告的各种解读都没有失败（尝试了 %1 种）。</translation>
    </message>
    <message>
        <source>Unless a reason is given here, the bug is newer than this LLVM or already fixed in it.</source>
        <translation>除非这里给出了原因，否则该缺陷晚于此 LLVM，或已在其中修复。</translation>
    </message>
    <message>
        <source>Your arguments took the place of the report's own command; try without them.</source>
        <translation>你给的参数取代了报告自己的命令；请去掉它们再试。</translation>
    </message>
    <message>
        <source>The report is longer than the limit of %1 characters.</source>
        <translation>报告超过了 %1 个字符的上限。</translation>
    </message>
    <message>
        <source>The report has more than the limit of %1 lines.</source>
        <translation>报告超过了 %1 行的上限。</translation>
    </message>
    <message>
        <source>Give its code as a file of its own.</source>
        <translation>请把其中的代码作为单独的文件给出。</translation>
    </message>
    <message>
        <source>A line of the report is longer than the limit of %1 characters.</source>
        <translation>报告中有一行超过了 %1 个字符的上限。</translation>
    </message>
    <message>
        <source>This is code without a command, and not a report.</source>
        <translation>这只是没有命令的代码，不是报告。</translation>
    </message>
    <message>
        <source>Standard input</source>
        <translation>标准输入</translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>无法读取 %1：%2</translation>
    </message>
    <message>
        <source>Cannot write to the cache folder %1.</source>
        <translation>无法写入缓存文件夹 %1。</translation>
    </message>
    <message>
        <source>Free some space, or set XDG_CACHE_HOME to a writable folder.</source>
        <translation>请腾出空间，或把 XDG_CACHE_HOME 设为可写的文件夹。</translation>
    </message>
    <message>
        <source>Cannot write a file in memory: %1</source>
        <translation>无法写入内存文件：%1</translation>
    </message>
    <message>
        <source>Cannot write to %1.</source>
        <translation>无法写入 %1。</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>无法写入 %1：%2</translation>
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
        <source>%1 is not a folder.</source>
        <translation>%1 不是文件夹。</translation>
    </message>
    <message>
        <source>%1 has no files that can be read.</source>
        <translation>%1 中没有可读取的文件。</translation>
    </message>
    <message>
        <source>There is no file %1.</source>
        <translation>文件 %1 不存在。</translation>
    </message>
    <message>
        <source>There is no example named '%1'.</source>
        <translation>没有名为“%1”的示例。</translation>
    </message>
    <message>
        <source>Choose one of: %1.</source>
        <translation>可选：%1。</translation>
    </message>
    <message>
        <source>`%1` needs a value.</source>
        <translation>`%1` 需要一个值。</translation>
    </message>
    <message>
        <source>`%1` is not an option.</source>
        <translation>`%1` 不是选项。</translation>
    </message>
    <message>
        <source>The input is given apart from these.</source>
        <translation>输入与这些参数是分开给出的。</translation>
    </message>
    <message>
        <source>`%1` is not an option of opt.</source>
        <translation>`%1` 不是 opt 的选项。</translation>
    </message>
    <message>
        <source>Passes are given as `-passes=NAMES`.</source>
        <translation>pass 应写作 `-passes=NAMES`。</translation>
    </message>
    <message>
        <source>No passes were given.</source>
        <translation>没有给出 pass。</translation>
    </message>
    <message>
        <source>Add those that fail, such as `-passes=sroa,gvn` or `-O2`.</source>
        <translation>请加上出错的 pass，例如 `-passes=sroa,gvn` 或 `-O2`。</translation>
    </message>
    <message>
        <source>`%1` is not a pass that `opt --print-passes` lists.</source>
        <translation>`%1` 不在 `opt --print-passes` 列出的 pass 之中。</translation>
    </message>
    <message>
        <source>`%1` writes a graph to a file on every run.</source>
        <translation>`%1` 每次运行都会把图写入文件。</translation>
    </message>
    <message>
        <source>The IR's `!llvm.gcov` names files that every run would overwrite.</source>
        <translation>IR 中的 `!llvm.gcov` 指定了一些文件，每次运行都会覆盖它们。</translation>
    </message>
    <message>
        <source>Leave it out.</source>
        <translation>请去掉它。</translation>
    </message>
    <message>
        <source>clang's front end does not finish on %1.</source>
        <translation>clang 的前端处理 %1 时无法结束。</translation>
    </message>
    <message>
        <source>clang's front end runs out of memory on %1.</source>
        <translation>clang 的前端处理 %1 时内存耗尽。</translation>
    </message>
    <message>
        <source>clang's front end crashes on %1.</source>
        <translation>clang 的前端处理 %1 时崩溃。</translation>
    </message>
    <message>
        <source>The optimizer never starts.</source>
        <translation>优化器根本没有启动。</translation>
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
        <source>%1 is not valid IR for this LLVM:</source>
        <translation>%1 对此 LLVM 而言不是合法的 IR：</translation>
    </message>
    <message>
        <source>opt rejects the arguments:</source>
        <translation>opt 不接受这些参数：</translation>
    </message>
    <message>
        <source>LLVM does not finish reading it.</source>
        <translation>LLVM 无法读完它。</translation>
    </message>
    <message>
        <source>LLVM crashes while reading it, before any pass runs.</source>
        <translation>LLVM 在读取它时崩溃，此时还没有 pass 运行。</translation>
    </message>
    <message>
        <source>It may be nested too deeply.</source>
        <translation>它可能嵌套得太深。</translation>
    </message>
    <message>
        <source>The IR's brackets are nested more than %1 deep.</source>
        <translation>IR 的括号嵌套超过了 %1 层。</translation>
    </message>
    <message>
        <source>There are more than %1 arguments.</source>
        <translation>参数超过了 %1 个。</translation>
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
        <source>The pipeline holds no passes.</source>
        <translation>流水线中没有 pass。</translation>
    </message>
    <message>
        <source>The pipeline %1, near `%2`.</source>
        <translation>流水线%1，位于 `%2` 附近。</translation>
    </message>
    <message>
        <source>The pipeline %1.</source>
        <translation>流水线%1。</translation>
    </message>
    <message>
        <source>has a `)` that closes nothing</source>
        <translation>有多余的 `)`</translation>
    </message>
    <message>
        <source>has nothing inside `%1()`</source>
        <translation>的 `%1()` 中没有内容</translation>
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
        <source>lacks a pass name</source>
        <translation>缺少 pass 名称</translation>
    </message>
    <message>
        <source>has unbalanced `&lt;` and `&gt;` in `%1` (parameters are separated by `;`)</source>
        <translation>在 `%1` 中的 `&lt;` 和 `&gt;` 不配对（参数之间用 `;` 分隔）</translation>
    </message>
    <message>
        <source>`%1` cannot hold other passes.</source>
        <translation>`%1` 不能包含其他 pass。</translation>
    </message>
    <message>
        <source>Those that can are module, coro-cond, cgscc, devirt&lt;N&gt;, function, loop and loop-mssa.</source>
        <translation>可以包含的有 module、coro-cond、cgscc、devirt&lt;N&gt;、function、loop 和 loop-mssa。</translation>
    </message>
    <message>
        <source>`%1` cannot run inside a %2 pipeline.</source>
        <translation>`%1` 不能在 %2 流水线中运行。</translation>
    </message>
    <message>
        <source>The first pass sets the level of the whole list, so wrap the inner passes, as in `function(sroa),globalopt`.</source>
        <translation>第一个 pass 决定整个列表的层级，因此请把内层的 pass 包起来，例如 `function(sroa),globalopt`。</translation>
    </message>
    <message>
        <source>`%1` needs MemorySSA.</source>
        <translation>`%1` 需要 MemorySSA。</translation>
    </message>
    <message>
        <source>Wrap it, as in `loop-mssa(licm)`.</source>
        <translation>请把它包起来，例如 `loop-mssa(licm)`。</translation>
    </message>
    <message>
        <source>Unknown pass `%1`.</source>
        <translation>未知的 pass `%1`。</translation>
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
        <source>%1 has no main function to run.</source>
        <translation>%1 没有可运行的 main 函数。</translation>
    </message>
    <message>
        <source>Use the refine oracle.</source>
        <translation>请使用 refine 判定方式。</translation>
    </message>
    <message>
        <source>There is no oracle script at %1.</source>
        <translation>%1 处没有判定脚本。</translation>
    </message>
    <message>
        <source>The oracle script %1 is not executable.</source>
        <translation>判定脚本 %1 不可执行。</translation>
    </message>
    <message>
        <source>Use `chmod +x` on it.</source>
        <translation>请对它执行 `chmod +x`。</translation>
    </message>
    <message>
        <source>cannot mutate the program: %1</source>
        <translation>无法变异程序：%1</translation>
    </message>
    <message>
        <source>This investigation was not saved.</source>
        <translation>此次调查未能保存。</translation>
    </message>
    <message>
        <source>Its investigation was not saved.</source>
        <translation>它的调查未能保存。</translation>
    </message>
    <message>
        <source>The end of this investigation was not saved.</source>
        <translation>此次调查的最后部分未能保存。</translation>
    </message>
    <message>
        <source>This investigation ended before the guilty pass was found.</source>
        <translation>此次调查在找到出错的 pass 之前就结束了。</translation>
    </message>
    <message>
        <source>The earlier runs were not saved, or were made with another build of LLVM, so this is a new investigation.</source>
        <translation>之前的运行没有保存，或来自另一个 LLVM 构建，因此这是一次新的调查。</translation>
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
        <source>%1 is damaged, or is not the record of a hunt.</source>
        <translation>%1 已损坏，或不是搜寻记录。</translation>
    </message>
    <message>
        <source>The toolchain's list of probes is damaged.</source>
        <translation>工具链的探针列表已损坏。</translation>
    </message>
    <message>
        <source>%1 is damaged.</source>
        <translation>%1 已损坏。</translation>
    </message>
    <message>
        <source>It unpacks to more than the limit of %1 MiB.</source>
        <translation>解压后超过了 %1 MiB 的上限。</translation>
    </message>
    <message>
        <source>Its runs cannot be read.</source>
        <translation>无法读取其运行记录。</translation>
    </message>
    <message>
        <source>Its field "%1" cannot be right.</source>
        <translation>其字段“%1”有误。</translation>
    </message>
    <message>
        <source>%1 is not one of Culprit's databases.</source>
        <translation>%1 不是 Culprit 的数据库。</translation>
    </message>
    <message>
        <source>%1 was written by a newer Culprit.</source>
        <translation>%1 是由较新的 Culprit 写入的。</translation>
    </message>
    <message>
        <source>%1 is from a newer Culprit.</source>
        <translation>%1 来自较新的 Culprit。</translation>
    </message>
    <message>
        <source>There is no investigation in %1.</source>
        <translation>%1 中没有调查。</translation>
    </message>
    <message>
        <source>There is no investigation %1 in %2.</source>
        <translation>%2 中没有调查 %1。</translation>
    </message>
    <message>
        <source>Investigation %1 has been continued elsewhere.</source>
        <translation>调查 %1 已在别处继续。</translation>
    </message>
    <message>
        <source>Open it again.</source>
        <translation>请重新打开它。</translation>
    </message>
    <message>
        <source>Investigation %1 is still running.</source>
        <translation>调查 %1 仍在运行。</translation>
    </message>
    <message>
        <source>Running this investigation again would use:</source>
        <translation>再次运行此调查将会用到：</translation>
    </message>
    <message>
        <source>the script %1</source>
        <translation>脚本 %1</translation>
    </message>
    <message>
        <source>the argument %1</source>
        <translation>参数 %1</translation>
    </message>
    <message>
        <source>clang, on source that may include any file</source>
        <translation>clang，而源码可能包含任意文件</translation>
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
        <source>There is no toolchain "%1".</source>
        <translation>没有工具链“%1”。</translation>
    </message>
    <message>
        <source>Name one of %1, or a release from %2 on.</source>
        <translation>请指定 %1 之一，或 %2 及以后的版本号。</translation>
    </message>
    <message>
        <source>"%1" cannot name a toolchain of your own.</source>
        <translation>“%1”不能作为自有工具链的名称。</translation>
    </message>
    <message>
        <source>Start with a letter, and go on with letters, digits and any of _.+-</source>
        <translation>名称须以字母开头，后面可以是字母、数字以及 _.+-</translation>
    </message>
    <message>
        <source>Delete it, and add the toolchain again.</source>
        <translation>请删除它，再重新添加工具链。</translation>
    </message>
    <message>
        <source>Remove the toolchain, and add it again.</source>
        <translation>请移除该工具链，再重新添加。</translation>
    </message>
    <message>
        <source>The instrumented opt does not run.</source>
        <translation>插桩的 opt 无法运行。</translation>
    </message>
    <message>
        <source>Try `culprit toolchain remove 19`.</source>
        <translation>请尝试 `culprit toolchain remove 19`。</translation>
    </message>
    <message>
        <source>The instrumented opt was killed twice in a row.</source>
        <translation>插桩的 opt 连续两次被终止。</translation>
    </message>
    <message>
        <source>`opt --print-passes` listed no passes.</source>
        <translation>`opt --print-passes` 没有列出任何 pass。</translation>
    </message>
    <message>
        <source>Checking a C or C++ program needs the sanitizers' runtime of %1.</source>
        <translation>检查 C 或 C++ 程序需要 %1 的 sanitizer 运行库。</translation>
    </message>
    <message>
        <source>Install libclang-rt-N-dev, where N is its release.</source>
        <translation>请安装 libclang-rt-N-dev，其中 N 是它的版本号。</translation>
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
        <source>There is no .cpp file at %1</source>
        <translation>%1 处没有 .cpp 文件</translation>
    </message>
    <message>
        <source>%1 is not a pass plugin: it does not define llvmGetPassPluginInfo.</source>
        <translation>%1 不是 pass 插件：它没有定义 llvmGetPassPluginInfo。</translation>
    </message>
    <message>
        <source>%1 is not a program.</source>
        <translation>%1 不是程序。</translation>
    </message>
    <message>
        <source>In a build tree, build the target llvm-config.</source>
        <translation>请在构建目录中构建目标 llvm-config。</translation>
    </message>
    <message>
        <source>%1 is not LLVM's llvm-config.</source>
        <translation>%1 不是 LLVM 的 llvm-config。</translation>
    </message>
    <message>
        <source>%1 belongs to LLVM %2.</source>
        <translation>%1 属于 LLVM %2。</translation>
    </message>
    <message>
        <source>Culprit needs %1 or later.</source>
        <translation>Culprit 需要 %1 或更高版本。</translation>
    </message>
    <message>
        <source>%1 is not a checkout of LLVM: it lacks llvm/lib or cmake/Modules/LLVMVersion.cmake.</source>
        <translation>%1 不是 LLVM 的源码目录：缺少 llvm/lib 或 cmake/Modules/LLVMVersion.cmake。</translation>
    </message>
    <message>
        <source>%1 lacks libLLVMOptDriver.a.</source>
        <translation>%1 缺少 libLLVMOptDriver.a。</translation>
    </message>
    <message>
        <source>%1 lacks the library that runs programs.</source>
        <translation>%1 缺少用于运行程序的库。</translation>
    </message>
    <message>
        <source>Build the target %1 there.</source>
        <translation>请在那里构建目标 %1。</translation>
    </message>
    <message>
        <source>%1 has only shared libraries, whose parts cannot be replaced.</source>
        <translation>%1 只有共享库，其中的部分无法替换。</translation>
    </message>
    <message>
        <source>Give the llvm-config of the build tree that they came from.</source>
        <translation>请给出生成这些库的构建目录中的 llvm-config。</translation>
    </message>
    <message>
        <source>The toolchain %1 needs packages that are missing.</source>
        <translation>工具链 %1 缺少所需的软件包。</translation>
    </message>
    <message>
        <source>Install csmith and libcsmith-dev.</source>
        <translation>请安装 csmith 和 libcsmith-dev。</translation>
    </message>
    <message>
        <source>Install it.</source>
        <translation>请安装它。</translation>
    </message>
    <message>
        <source>Install %1.</source>
        <translation>请安装 %1。</translation>
    </message>
    <message>
        <source>The source in %1 is LLVM %2, but the libraries in %3 are LLVM %4.</source>
        <translation>%1 中的源码是 LLVM %2，而 %3 中的库是 LLVM %4。</translation>
    </message>
    <message>
        <source>Build them from that source.</source>
        <translation>请用那份源码构建它们。</translation>
    </message>
    <message>
        <source>Cannot download the source package %1:</source>
        <translation>无法下载源码包 %1：</translation>
    </message>
    <message>
        <source>The installed LLVM is %1, but apt offers the source of another version.</source>
        <translation>已安装的 LLVM 是 %1，但 apt 提供的是另一版本的源码。</translation>
    </message>
    <message>
        <source>Upgrade llvm-%1-dev and try again.</source>
        <translation>请升级 llvm-%1-dev 后重试。</translation>
    </message>
    <message>
        <source>The source does not compile:</source>
        <translation>源码无法编译：</translation>
    </message>
    <message>
        <source>The build in %1 stopped, and will resume from there:</source>
        <translation>%1 中的构建已停止，下次会从那里继续：</translation>
    </message>
    <message>
        <source>There are no failing runs to check a fix against.</source>
        <translation>没有可用来检验修复的失败运行。</translation>
    </message>
    <message>
        <source>Localize the failure first.</source>
        <translation>请先定位故障。</translation>
    </message>
    <message>
        <source>No file in %1 has been edited yet.</source>
        <translation>%1 中还没有文件被修改过。</translation>
    </message>
    <message>
        <source>The toolchain %1 has no source file %2.</source>
        <translation>工具链 %1 中没有源文件 %2。</translation>
    </message>
    <message>
        <source>Give its whole path, such as llvm/lib/Transforms/Scalar/GVN.cpp.</source>
        <translation>请给出完整路径，例如 llvm/lib/Transforms/Scalar/GVN.cpp。</translation>
    </message>
    <message>
        <source>The editor "%1" could not be started.</source>
        <translation>无法启动编辑器“%1”。</translation>
    </message>
    <message>
        <source>The guilty pass has not been found yet.</source>
        <translation>还没有找到出错的 pass。</translation>
    </message>
    <message>
        <source>The toolchain "%1" is not built on this computer, or has been edited since.</source>
        <translation>工具链“%1”未在本机构建，或此后被修改过。</translation>
    </message>
    <message>
        <source>Cannot make a folder in %1: %2.</source>
        <translation>无法在 %1 中创建文件夹：%2。</translation>
    </message>
    <message>
        <source>Set TMPDIR to a folder with space.</source>
        <translation>请把 TMPDIR 设为有剩余空间的文件夹。</translation>
    </message>
    <message>
        <source>Cannot create a pipe: %1</source>
        <translation>无法创建管道：%1</translation>
    </message>
    <message>
        <source>Cannot create a file in memory: %1</source>
        <translation>无法创建内存文件：%1</translation>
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
        <source>Cannot create %1</source>
        <translation>无法创建 %1</translation>
    </message>
    <message>
        <source>Cannot map shared memory: %1</source>
        <translation>无法映射共享内存：%1</translation>
    </message>
    <message>
        <source>Cannot delete %1</source>
        <translation>无法删除 %1</translation>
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
        <source>%1 failed:</source>
        <translation>%1 失败了：</translation>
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
        <source>Comparing with another compiler needs gcc.</source>
        <translation>与另一个编译器比较需要 gcc。</translation>
    </message>
    <message>
        <source>Generating programs needs Csmith.</source>
        <translation>生成程序需要 Csmith。</translation>
    </message>
    <message>
        <source>Csmith is not installed, so no programs are generated.</source>
        <translation>未安装 Csmith，因此不会生成程序。</translation>
    </message>
    <message>
        <source>Csmith, seed %1</source>
        <translation>Csmith，种子 %1</translation>
    </message>
    <message>
        <source>There are no programs to test.</source>
        <translation>没有可测试的程序。</translation>
    </message>
    <message>
        <source>%1 is not a folder with IR, C or C++ files in it.</source>
        <translation>%1 不是含有 IR、C 或 C++ 文件的文件夹。</translation>
    </message>
    <message>
        <source>None of the programs can be used.</source>
        <translation>这些程序都无法使用。</translation>
    </message>
    <message>
        <source>They must be valid for this LLVM, define a function, and not be tests that are meant to fail.</source>
        <translation>它们必须对此 LLVM 合法、定义了函数，并且不是本就应当失败的测试。</translation>
    </message>
    <message>
        <source>Another hunt is using %1.</source>
        <translation>另一次搜寻正在使用 %1。</translation>
    </message>
    <message>
        <source>%1 holds a hunt with %2, and cannot go on with %3.</source>
        <translation>%1 中的搜寻使用的是%2，不能改用%3继续。</translation>
    </message>
    <message>
        <source>the toolchain %1 and the method %2</source>
        <translation>工具链 %1 和方法 %2</translation>
    </message>
    <message>
        <source>it does not reproduce</source>
        <translation>无法复现</translation>
    </message>
    <message>
        <source>it does not fail on every run</source>
        <translation>并非每次运行都失败</translation>
    </message>
    <message>
        <source>it does not fail in a new process</source>
        <translation>在新进程中不失败</translation>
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
        <source>an option allows it by design</source>
        <translation>某个选项本就允许这种变化</translation>
    </message>
    <message>
        <source>it is wrong only for undef</source>
        <translation>只对 undef 才出错</translation>
    </message>
    <message>
        <source>the release's own opt does not fail</source>
        <translation>该版本自带的 opt 不失败</translation>
    </message>
</context>
</TS>
