<?xml version="1.0" encoding="UTF-8"?>
<plugin>
  <extension id="plain" point="org.eclipse.core.runtime.products">
    <product name="Plain Eclipse" application="org.eclipse.ui.ide.workbench"/>
  </extension>
  <extension point="org.eclipse.ui.startup">
    <startup class="org.samovar.tests.probe.Probe"/>
  </extension>
</plugin>
