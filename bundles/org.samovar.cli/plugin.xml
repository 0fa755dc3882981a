<?xml version="1.0" encoding="UTF-8"?>
<plugin>
  <extension id="pan" point="org.eclipse.core.runtime.applications">
    <application>
      <run class="org.samovar.cli.EquinoxApplication">
        <parameter name="tool" value="PAN"/>
      </run>
    </application>
  </extension>
  <extension id="kitchen" point="org.eclipse.core.runtime.applications">
    <application>
      <run class="org.samovar.cli.EquinoxApplication">
        <parameter name="tool" value="KITCHEN"/>
      </run>
    </application>
  </extension>
</plugin>
