<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension point="org.eclipse.ui.startup">
    <startup class="org.samovar.search.WorkspaceIndex$Startup"/>
  </extension>
  <extension point="org.eclipse.ui.views">
    <view id="org.samovar.search.usages" name="%plugin.usages" category="org.samovar.ui" icon="icons/usages.svg" class="org.samovar.search.UsagesView"/>
  </extension>
  <!-- An action set is a context of the perspectives that have it. In others, Eclipse's Java tools have the same key. -->
  <extension point="org.eclipse.ui.actionSets">
    <actionSet id="org.samovar.search.keys" label="%find.title"/>
  </extension>
  <extension point="org.eclipse.ui.perspectiveExtensions">
    <perspectiveExtension targetID="org.samovar.ui.perspective">
      <view id="org.samovar.search.usages" relative="org.eclipse.ui.views.ProblemView" relationship="stack" visible="false"/>
      <viewShortcut id="org.samovar.search.usages"/>
      <actionSet id="org.samovar.search.keys"/>
    </perspectiveExtension>
  </extension>
  <extension point="org.eclipse.ui.commands">
    <command id="org.samovar.search.find" name="%find.title" categoryId="org.samovar.ui" defaultHandler="org.samovar.search.FindHandler"/>
    <command id="org.samovar.search.findFile" name="%plugin.findFile" categoryId="org.samovar.ui" defaultHandler="org.samovar.search.FindHandler"/>
  </extension>
  <extension point="org.eclipse.ui.bindings">
    <key commandId="org.samovar.search.find" sequence="M1+M2+G" contextId="org.samovar.search.keys" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
  </extension>
  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="menu:edit?after=additions">
      <command commandId="org.samovar.search.find" label="%plugin.find.ask" icon="icons/usages.svg">
        <visibleWhen>
          <or>
            <with variable="activeWorkbenchWindow.activePerspective"><equals value="org.samovar.ui.perspective"/></with>
            <with variable="activeEditor"><instanceof value="org.samovar.ui.editor.FlowEditor"/></with>
          </or>
        </visibleWhen>
      </command>
    </menuContribution>
    <menuContribution locationURI="popup:org.samovar.ui.diagram?after=additions">
      <menu id="org.samovar.search.menu" label="%find.title">
        <dynamic id="org.samovar.search.subjects" class="org.samovar.search.SubjectsMenu"/>
        <separator name="other" visible="true"/>
        <command commandId="org.samovar.search.find" label="%plugin.other.ask"/>
      </menu>
    </menuContribution>
    <menuContribution locationURI="popup:org.eclipse.ui.navigator.ProjectExplorer#PopupMenu?after=group.search">
      <command commandId="org.samovar.search.findFile" label="%find.title" icon="icons/usages.svg">
        <visibleWhen>
          <and>
            <count value="1"/>
            <iterate><adapt type="org.eclipse.core.resources.IResource"/></iterate>
          </and>
        </visibleWhen>
      </command>
    </menuContribution>
  </extension>
  <extension point="org.eclipse.ltk.core.refactoring.renameParticipants">
    <renameParticipant id="org.samovar.search.rename" name="%move.update" class="org.samovar.search.move.FollowRename">
      <enablement>
        <with variable="element"><instanceof value="org.eclipse.core.resources.IResource"/></with>
      </enablement>
    </renameParticipant>
  </extension>
  <extension point="org.eclipse.ltk.core.refactoring.moveParticipants">
    <moveParticipant id="org.samovar.search.move" name="%move.update" class="org.samovar.search.move.FollowMove">
      <enablement>
        <with variable="element"><instanceof value="org.eclipse.core.resources.IResource"/></with>
      </enablement>
    </moveParticipant>
  </extension>
</plugin>
