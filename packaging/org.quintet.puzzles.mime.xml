<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-quintet">
    <comment>Quintet puzzle</comment>
    <comment xml:lang="zh_CN">Quintet 谜题</comment>
    <icon name="quintet"/>
    <glob pattern="*.quintet"/>
    <magic priority="50">
      <match type="string" offset="0" value="QUINTET\032"/>
    </magic>
  </mime-type>
</mime-info>
