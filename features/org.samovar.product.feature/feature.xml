<?xml version="1.0" encoding="UTF-8"?>
<feature id="org.samovar.product.feature" label="Samovar Product" version="0.1.0.qualifier">
  <description>The launch scripts, the samples and the roots of Equinox; p2 adds what they require.</description>
  <plugin id="org.apache.aries.spifly.dynamic.bundle" version="0.0.0"/>
  <plugin id="org.eclipse.equinox.app" version="0.0.0"/>
  <plugin id="org.eclipse.equinox.launcher" version="0.0.0"/>
  <plugin id="org.eclipse.equinox.simpleconfigurator" version="0.0.0"/>
  <plugin id="org.eclipse.osgi" version="0.0.0"/>
  <plugin id="slf4j.simple" version="0.0.0"/>
</feature>
