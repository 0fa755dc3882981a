<?xml version="1.0" encoding="UTF-8"?>
<plugin>
  <extension id="spoon" point="org.eclipse.core.runtime.applications">
    <application>
      <run class="org.samovar.rcp.Spoon"/>
    </application>
  </extension>
  <extension id="product" point="org.eclipse.core.runtime.products">
    <product name="Samovar" application="org.samovar.rcp.spoon">
      <property name="appName" value="Samovar"/>
      <property name="windowImages" value="icons/samovar.svg,icons/window.svg"/>
      <property name="aboutImage" value="icons/about.svg"/>
      <property name="aboutText" value="%plugin.about"/>
      <property name="preferenceCustomization" value="preferences.ini"/>
      <property name="cssTheme" value="org.eclipse.e4.ui.css.theme.e4_default"/>
      <property name="applicationCSSResources" value="platform:/plugin/org.eclipse.ui.themes/images/"/>
    </product>
  </extension>
  <extension point="org.eclipse.e4.ui.css.swt.theme">
    <stylesheet uri="css/stacks.css"/>
    <stylesheet uri="css/dark.css">
      <themeid refid="org.eclipse.e4.ui.css.theme.e4_dark"/>
    </stylesheet>
  </extension>
  <extension point="org.eclipse.ui.editors">
    <editor id="org.samovar.rcp.start" name="%plugin.start" icon="icons/samovar.svg" class="org.samovar.rcp.StartPage"/>
  </extension>
  <extension point="org.eclipse.ui.startup">
    <startup class="org.samovar.rcp.Welcome"/>
  </extension>
  <extension point="org.eclipse.ui.commands">
    <command id="org.samovar.rcp.start" name="%plugin.startPage" categoryId="org.samovar.ui" defaultHandler="org.samovar.rcp.Welcome"/>
  </extension>
  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="menu:help?after=group.intro">
      <command commandId="org.samovar.rcp.start" icon="icons/samovar.svg"/>
    </menuContribution>
  </extension>
  <extension point="org.eclipse.ui.perspectiveExtensions">
    <perspectiveExtension targetID="org.samovar.ui.perspective">
      <hiddenMenuItem id="navigate"/>
      <hiddenMenuItem id="project"/>
      <hiddenMenuItem id="org.eclipse.ui.file.openWorkspace"/>
      <hiddenMenuItem id="org.eclipse.ui.file.print"/>
      <hiddenMenuItem id="org.eclipse.debug.ui.commands.DebugLast"/>
      <hiddenMenuItem id="org.eclipse.debug.ui.commands.OpenDebugConfigurations"/>
      <hiddenMenuItem id="org.eclipse.debug.internal.ui.actions.DebugWithConfigurationAction"/>
      <hiddenMenuItem id="org.eclipse.debug.internal.ui.actions.DebugHistoryMenuAction"/>
      <hiddenMenuItem id="org.eclipse.ui.help.helpContents"/>
      <hiddenMenuItem id="org.eclipse.ui.help.helpSearch"/>
      <hiddenMenuItem id="org.eclipse.ui.help.dynamicHelp"/>
      <hiddenMenuItem id="converstLineDelimitersTo"/>
    </perspectiveExtension>
  </extension>
</plugin>
