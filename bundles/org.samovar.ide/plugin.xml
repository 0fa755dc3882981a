<?xml version="1.0" encoding="UTF-8"?>
<plugin>
  <extension id="problem" name="%plugin.samovarProblem" point="org.eclipse.core.resources.markers">
    <super type="org.eclipse.core.resources.problemmarker"/>
    <attribute name="file"/>
    <attribute name="node"/>
  </extension>
  <extension id="breakpoint" name="%plugin.samovarBreakpoint" point="org.eclipse.core.resources.markers">
    <persistent value="true"/>
    <attribute name="file"/>
    <attribute name="node"/>
    <attribute name="copy"/>
  </extension>
  <extension point="org.eclipse.debug.core.launchConfigurationTypes">
    <launchConfigurationType id="org.samovar.ide.run" name="%plugin.transformationOrJob" modes="run" delegate="org.samovar.ide.run.RunDelegate"/>
  </extension>
</plugin>
