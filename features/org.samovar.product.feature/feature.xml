<?xml version="1.0" encoding="UTF-8"?>
<feature id="org.samovar.product.feature" label="Samovar Product" version="0.1.0.qualifier">
  <description>The launch scripts, the samples, Spoon's branding, and the roots of Equinox and the workbench; p2 adds what they require.</description>
  <plugin id="org.apache.aries.spifly.dynamic.bundle" version="0.0.0"/>
  <plugin id="org.eclipse.equinox.app" version="0.0.0"/>
  <plugin id="org.eclipse.equinox.launcher" version="0.0.0"/>
  <plugin id="org.eclipse.equinox.simpleconfigurator" version="0.0.0"/>
  <plugin id="org.eclipse.osgi" version="0.0.0"/>
  <plugin id="slf4j.simple" version="0.0.0"/>
  <plugin id="org.samovar.rcp" version="0.0.0"/>
  <plugin id="org.apache.felix.scr" version="0.0.0"/>
  <plugin id="org.eclipse.compare" version="0.0.0"/>
  <plugin id="org.eclipse.equinox.event" version="0.0.0"/>
  <plugin id="org.eclipse.swt.svg" version="0.0.0"/>
  <plugin id="org.eclipse.ui.editors" version="0.0.0"/>
  <plugin id="org.eclipse.ui.navigator.resources" version="0.0.0"/>
  <plugin id="org.eclipse.ui.themes" version="0.0.0"/>
  <plugin id="org.eclipse.ui.views.log" version="0.0.0"/>
  <plugin id="org.eclipse.e4.ui.swt.gtk" version="0.0.0" ws="gtk"/>
  <plugin id="org.eclipse.e4.ui.workbench.renderers.swt.cocoa" version="0.0.0" ws="cocoa" os="macosx"/>
  <!-- Nothing else pulls the SWT fragments in. -->
  <plugin id="org.eclipse.swt.gtk.linux.x86_64" version="0.0.0" ws="gtk" os="linux" arch="x86_64"/>
  <plugin id="org.eclipse.swt.win32.win32.x86_64" version="0.0.0" ws="win32" os="win32" arch="x86_64"/>
  <plugin id="org.eclipse.swt.cocoa.macosx.aarch64" version="0.0.0" ws="cocoa" os="macosx" arch="aarch64"/>
</feature>
