<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-culprit">
    <comment>Culprit investigation</comment>
    <comment xml:lang="zh_CN">Culprit 调查</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="culprit"/>
    <glob pattern="*.culprit"/>
    <!-- An SQLite file whose application_id is "CULP". The priority is above SQLite's own. -->
    <magic priority="60">
      <match type="string" offset="0" value="SQLite format 3">
        <match type="big32" offset="68" value="0x43554C50"/>
      </match>
    </magic>
  </mime-type>
</mime-info>
