<?xml version="1.0" encoding="UTF-8"?>
<feature id="org.samovar.runtime.feature" label="Samovar Runtime" version="0.1.0.qualifier">
  <description>The engine, its steps and entries, Pan and Kitchen, without a user interface.</description>
  <!-- VFS and Compress import these only optionally. Required, not included, so a host may keep its own versions. -->
  <requires>
    <import plugin="org.apache.commons.commons-codec"/>
    <import plugin="org.apache.commons.commons-compress"/>
    <import plugin="org.apache.commons.commons-io"/>
    <import plugin="org.apache.commons.lang3"/>
  </requires>
  <plugin id="org.samovar.core" version="0.0.0"/>
  <plugin id="org.samovar.model" version="0.0.0"/>
  <plugin id="org.samovar.engine" version="0.0.0"/>
  <plugin id="org.samovar.transform" version="0.0.0"/>
  <plugin id="org.samovar.flow" version="0.0.0"/>
  <plugin id="org.samovar.text" version="0.0.0"/>
  <plugin id="org.samovar.files" version="0.0.0"/>
  <plugin id="org.samovar.xml" version="0.0.0"/>
  <plugin id="org.samovar.json" version="0.0.0"/>
  <plugin id="org.samovar.excel" version="0.0.0"/>
  <plugin id="org.samovar.database" version="0.0.0"/>
  <plugin id="org.samovar.script" version="0.0.0"/>
  <plugin id="org.samovar.net" version="0.0.0"/>
  <plugin id="org.samovar.repository" version="0.0.0"/>
  <plugin id="org.samovar.cli" version="0.0.0"/>
</feature>
