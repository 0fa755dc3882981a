<?xml version="1.0" encoding="UTF-8"?>
<plugin>
  <!-- See org.samovar.ui.run.PreviewButton. -->
  <extension-point id="previewButtons" name="previewButtons"/>
  <extension point="org.eclipse.ui.editors">
    <editor id="org.samovar.ui.transformation" name="%plugin.transformationEditor" extensions="ktr,KTR" icon="icons/transformation.svg" default="true"
        class="org.samovar.ui.editor.FlowEditor" contributorClass="org.samovar.ui.editor.Contributor"/>
    <editor id="org.samovar.ui.job" name="%plugin.jobEditor" extensions="kjb,KJB" icon="icons/job.svg" default="true"
        class="org.samovar.ui.editor.FlowEditor" contributorClass="org.samovar.ui.editor.Contributor"/>
  </extension>
  <extension point="org.eclipse.ui.views">
    <category id="org.samovar.ui" name="Samovar"/>
    <view id="org.samovar.ui.results" name="%plugin.executionResults" category="org.samovar.ui" icon="icons/results.svg" class="org.samovar.ui.run.ResultsView"/>
    <view id="org.samovar.ui.repository" name="%plugin.repository" category="org.samovar.ui" icon="icons/database.svg"
          class="org.samovar.ui.repository.RepositoryView"/>
  </extension>
  <extension point="org.eclipse.ui.perspectives">
    <perspective id="org.samovar.ui.perspective" name="Samovar" icon="icons/transformation.svg" class="org.samovar.ui.Perspective"/>
  </extension>
  <extension point="org.eclipse.ui.preferencePages">
    <page id="org.samovar.ui.preferences" name="Samovar" class="org.samovar.ui.ChoicesPage"/>
  </extension>
  <extension point="org.eclipse.ui.startup">
    <startup class="org.samovar.ui.Startup"/>
  </extension>
  <extension point="org.eclipse.ui.newWizards">
    <category id="org.samovar.ui" name="Samovar"/>
    <wizard id="org.samovar.ui.newTransformation" name="%plugin.transformation" category="org.samovar.ui" icon="icons/transformation.svg"
        class="org.samovar.ui.editor.NewFlowWizard:TRANSFORMATION" hasPages="false" canFinishEarly="true"/>
    <wizard id="org.samovar.ui.newJob" name="%plugin.job" category="org.samovar.ui" icon="icons/job.svg"
        class="org.samovar.ui.editor.NewFlowWizard:JOB" hasPages="false" canFinishEarly="true"/>
  </extension>
  <extension point="org.eclipse.ui.contexts">
    <context id="org.samovar.ui.diagram" name="%plugin.editingSamovarDiagram" parentId="org.eclipse.ui.contexts.window"/>
  </extension>
  <extension point="org.eclipse.ui.commands">
    <category id="org.samovar.ui" name="Samovar"/>
    <command id="org.samovar.ui.reference" name="%plugin.stepReference" categoryId="org.samovar.ui" defaultHandler="org.samovar.ui.help.ReferenceHandler"/>
    <command id="org.samovar.ui.RUN" name="%plugin.run" categoryId="org.samovar.ui" defaultHandler="org.samovar.ui.editor.ActionHandler"/>
    <command id="org.samovar.ui.PREVIEW" name="%plugin.preview" categoryId="org.samovar.ui" defaultHandler="org.samovar.ui.editor.ActionHandler"/>
    <command id="org.samovar.ui.SETTINGS" name="%plugin.settings" categoryId="org.samovar.ui" defaultHandler="org.samovar.ui.editor.ActionHandler"/>
    <command id="org.samovar.ui.ZOOM_IN" name="%plugin.zoomIn" categoryId="org.samovar.ui" defaultHandler="org.samovar.ui.editor.ActionHandler"/>
    <command id="org.samovar.ui.ZOOM_OUT" name="%plugin.zoomOut" categoryId="org.samovar.ui" defaultHandler="org.samovar.ui.editor.ActionHandler"/>
    <command id="org.samovar.ui.ZOOM_RESET" name="%plugin.actualSize" categoryId="org.samovar.ui" defaultHandler="org.samovar.ui.editor.ActionHandler"/>
    <command id="org.samovar.ui.FIT" name="%plugin.fitWindow" categoryId="org.samovar.ui" defaultHandler="org.samovar.ui.editor.ActionHandler"/>
    <command id="org.samovar.ui.OPEN_CHILD" name="%plugin.openTransformationJob" categoryId="org.samovar.ui" defaultHandler="org.samovar.ui.editor.ActionHandler"/>
    <command id="org.samovar.ui.BREAKPOINT" name="%debug.toggleBreakpoint" categoryId="org.samovar.ui" defaultHandler="org.samovar.ui.editor.ActionHandler"/>
    <command id="org.samovar.ui.RESUME" name="%debug.resume" categoryId="org.samovar.ui" defaultHandler="org.samovar.ui.editor.ActionHandler"/>
    <command id="org.samovar.ui.STEP" name="%debug.step" categoryId="org.samovar.ui" defaultHandler="org.samovar.ui.editor.ActionHandler"/>
    <command id="org.samovar.ui.STEP_INTO" name="%debug.stepInto" categoryId="org.samovar.ui" defaultHandler="org.samovar.ui.editor.ActionHandler"/>
  </extension>
  <extension point="org.eclipse.ui.bindings">
    <key commandId="org.samovar.ui.RUN" sequence="F9" contextId="org.eclipse.ui.contexts.window" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="org.samovar.ui.PREVIEW" sequence="F10" contextId="org.eclipse.ui.contexts.window" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="org.samovar.ui.SETTINGS" sequence="M1+T" contextId="org.eclipse.ui.contexts.window" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="org.samovar.ui.SETTINGS" sequence="M1+J" contextId="org.eclipse.ui.contexts.window" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="org.samovar.ui.ZOOM_IN" sequence="M1+=" contextId="org.samovar.ui.diagram" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="org.samovar.ui.ZOOM_OUT" sequence="M1+-" contextId="org.samovar.ui.diagram" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="org.samovar.ui.ZOOM_RESET" sequence="M1+0" contextId="org.samovar.ui.diagram" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="org.samovar.ui.FIT" sequence="M1+9" contextId="org.samovar.ui.diagram" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="org.samovar.ui.OPEN_CHILD" sequence="F3" contextId="org.samovar.ui.diagram" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="org.samovar.ui.BREAKPOINT" sequence="M1+M2+B" contextId="org.samovar.ui.diagram" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="org.samovar.ui.RESUME" sequence="F8" contextId="org.samovar.ui.diagram" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="org.samovar.ui.STEP" sequence="F6" contextId="org.samovar.ui.diagram" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="org.samovar.ui.STEP_INTO" sequence="F5" contextId="org.samovar.ui.diagram" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
  </extension>
  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="menu:file?after=new.ext">
      <command commandId="org.eclipse.ui.views.showView" label="%plugin.repositories" icon="icons/database.svg">
        <parameter name="org.eclipse.ui.views.showView.viewId" value="org.samovar.ui.repository"/>
        <visibleWhen>
          <with variable="activeWorkbenchWindow.activePerspective"><equals value="org.samovar.ui.perspective"/></with>
        </visibleWhen>
      </command>
    </menuContribution>
    <menuContribution locationURI="menu:help?after=group.main">
      <command commandId="org.samovar.ui.reference" icon="icons/help.svg">
        <visibleWhen>
          <or>
            <with variable="activeWorkbenchWindow.activePerspective"><equals value="org.samovar.ui.perspective"/></with>
            <with variable="activeEditor"><instanceof value="org.samovar.ui.editor.FlowEditor"/></with>
          </or>
        </visibleWhen>
      </command>
    </menuContribution>
    <menuContribution locationURI="menu:edit?after=additions">
      <command commandId="org.samovar.ui.SETTINGS" label="%plugin.settings.ask" icon="icons/settings.svg">
        <visibleWhen>
          <with variable="activeEditor"><instanceof value="org.samovar.ui.editor.FlowEditor"/></with>
        </visibleWhen>
      </command>
    </menuContribution>
  </extension>
  <extension point="org.eclipse.debug.ui.launchConfigurationTabGroups">
    <launchConfigurationTabGroup id="org.samovar.ui.runTabs" type="org.samovar.ide.run" class="org.samovar.ui.run.RunTabs"
        description="%plugin.runTransformationJob"/>
  </extension>
  <extension point="org.eclipse.debug.ui.launchConfigurationTypeImages">
    <launchConfigurationTypeImage id="org.samovar.ui.runImage" configTypeID="org.samovar.ide.run" icon="icons/transformation.svg"/>
  </extension>
  <extension point="org.eclipse.debug.ui.launchShortcuts">
    <shortcut id="org.samovar.ui.run" label="%plugin.transformationOrJob" modes="run" icon="icons/run.svg" class="org.samovar.ui.run.Launcher">
      <contextualLaunch>
        <enablement>
          <count value="1"/>
          <iterate>
            <adapt type="org.eclipse.core.resources.IFile">
              <or>
                <test property="org.eclipse.core.resources.extension" value="ktr"/>
                <test property="org.eclipse.core.resources.extension" value="kjb"/>
              </or>
            </adapt>
          </iterate>
        </enablement>
      </contextualLaunch>
    </shortcut>
  </extension>
  <!-- Without it, a file's context menu has no Run As. Eclipse only asks whether it is declared. -->
  <extension point="org.eclipse.core.runtime.adapters">
    <factory adaptableType="org.eclipse.core.resources.IFile" class="">
      <adapter type="org.eclipse.debug.ui.actions.ILaunchable"/>
    </factory>
  </extension>
</plugin>
