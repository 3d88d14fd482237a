<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>culprit::BuildTask</name>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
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
    <name>culprit::ToolchainBar</name>
    <message>
        <source>Tuning makes searches faster, above all on large inputs. It takes about 15 minutes on two cores, and you can go on working.</source>
        <translation>调优可加快搜索，对大型输入尤其明显。在双核机器上约需 15 分钟，期间可以继续工作。</translation>
    </message>
    <message>
        <source>Tune in the background</source>
        <translation>在后台调优</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>暂不</translation>
    </message>
    <message>
        <source>&amp;Toolchain</source>
        <translation>工具链(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Use</source>
        <translation>使用(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Tune</source>
        <translation>调优(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Where does it reproduce?</source>
        <translation>在哪些工具链中重现？(&amp;W)</translation>
    </message>
    <message>
        <source>Add more with: culprit toolchain add</source>
        <translation>添加更多：culprit toolchain add</translation>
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
