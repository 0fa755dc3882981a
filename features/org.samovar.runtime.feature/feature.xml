<?xml version="1.0" encoding="UTF-8"?>
<feature id="org.samovar.runtime.feature" label="Samovar Runtime" version="0.1.0.qualifier" provider-name="Samovar">
  <description>The engine, its steps and entries, Pan and Kitchen, without a user interface.</description>
  <license url="https://www.apache.org/licenses/LICENSE-2.0">Samovar is under the Apache License 2.0. The libraries that it installs have licences of their own.</license>
  <!-- VFS, Compress and POI import these only optionally. Required, not included, so a host may keep its own versions. -->
  <requires>
    <import plugin="org.apache.commons.commons-codec"/>
    <import plugin="org.apache.commons.commons-collections4"/>
    <import plugin="org.apache.commons.commons-compress"/>
    <import plugin="org.apache.commons.commons-io"/>
    <import plugin="org.apache.commons.lang3"/>
    <import plugin="org.apache.commons.math3"/>
    <import plugin="org.apache.logging.log4j.api"/>
    <import plugin="org.apache.logging.log4j.to.slf4j"/>
    <import plugin="org.samovar.wrapped.SparseBitSet"/>
    <import plugin="org.samovar.wrapped.poi-ooxml-lite"/>
    <import plugin="org.samovar.wrapped.xmlbeans"/>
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
