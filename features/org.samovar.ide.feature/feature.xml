<?xml version="1.0" encoding="UTF-8"?>
<feature id="org.samovar.ide.feature" label="Samovar IDE" version="0.1.0.qualifier" provider-name="Samovar">
  <description>The editors, views and launching of transformations and jobs, for any Eclipse.</description>
  <license url="https://www.apache.org/licenses/LICENSE-2.0">Samovar is under the Apache License 2.0. The libraries that it installs have licences of their own.</license>
  <requires>
    <import feature="org.samovar.runtime.feature"/>
  </requires>
  <plugin id="org.samovar.ide" version="0.0.0"/>
  <plugin id="org.samovar.ui" version="0.0.0"/>
  <plugin id="org.samovar.refactor" version="0.0.0"/>
  <plugin id="org.samovar.search" version="0.0.0"/>
  <plugin id="org.samovar.review" version="0.0.0"/>
</feature>
