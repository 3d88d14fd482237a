<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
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
    <name>culprit::BuildTask</name>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>%1: about %2 min left</source>
        <translation>%1：约剩 %2 分钟</translation>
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
        <source>Check my &amp;fix…</source>
        <translation>检查我的修复(&amp;F)…</translation>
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
        <source>Removing %1</source>
        <translation>正在移除 %1</translation>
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
        <translation>%1 未能重现。</translation>
    </message>
    <message>
        <source>%1 could not try it: %2</source>
        <translation>%1 无法尝试：%2</translation>
    </message>
</context>
</TS>
