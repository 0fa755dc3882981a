<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension point="org.eclipse.ui.views">
    <view id="org.samovar.refactor.lineage" name="%lineage.title" category="org.samovar.ui" icon="icons/lineage.svg"
        class="org.samovar.refactor.LineageView"/>
  </extension>
  <extension point="org.eclipse.ui.perspectiveExtensions">
    <perspectiveExtension targetID="*">
      <view id="org.samovar.refactor.lineage" relative="org.eclipse.ui.views.ProblemView" relationship="stack" visible="false"/>
    </perspectiveExtension>
  </extension>
  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="popup:org.samovar.ui.diagram?after=additions">
      <dynamic id="org.samovar.refactor.menu" class="org.samovar.refactor.StepMenu"/>
    </menuContribution>
  </extension>
  <extension point="org.eclipse.ui.ide.markerResolution">
    <markerResolutionGenerator markerType="org.samovar.ide.problem" class="org.samovar.refactor.QuickFixes"/>
  </extension>
</plugin>
