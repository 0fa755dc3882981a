<?xml version="1.0" encoding="UTF-8"?>
<plugin>
  <extension point="org.eclipse.compare.contentMergeViewers">
    <viewer id="org.samovar.review.compare" label="%compare.title" extensions="ktr,kjb" class="org.samovar.review.CompareViewerCreator"/>
  </extension>
  <extension point="org.eclipse.core.contenttype.contentTypes">
    <content-type id="org.samovar.review.dataTest" name="%plugin.dataTest" base-type="org.eclipse.core.runtime.text" file-extensions="datatest"
        default-charset="UTF-8"/>
  </extension>
  <extension point="org.samovar.ui.previewButtons">
    <button label="%plugin.pin.ask" class="org.samovar.review.PinButton"/>
  </extension>
  <extension point="org.eclipse.ui.views">
    <view id="org.samovar.review.dataTests" name="%plugin.dataTests" category="org.samovar.ui" icon="platform:/plugin/org.samovar.ui/icons/hop-true.svg"
        class="org.samovar.review.DataTestsView"/>
  </extension>
  <extension point="org.eclipse.ui.perspectiveExtensions">
    <perspectiveExtension targetID="org.samovar.ui.perspective">
      <view id="org.samovar.review.dataTests" relative="org.samovar.ui.results" relationship="stack" visible="false"/>
      <viewShortcut id="org.samovar.review.dataTests"/>
    </perspectiveExtension>
  </extension>
  <extension point="org.eclipse.ui.commands">
    <command id="org.samovar.review.runTests" name="%plugin.runTests" categoryId="org.samovar.ui" defaultHandler="org.samovar.review.RunTestsHandler"/>
  </extension>
  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="popup:org.samovar.ui.diagram?after=additions">
      <dynamic id="org.samovar.review.diagramMenu" class="org.samovar.review.DiagramMenu"/>
    </menuContribution>
    <menuContribution locationURI="popup:org.eclipse.ui.popup.any?after=additions">
      <command commandId="org.samovar.review.runTests">
        <visibleWhen>
          <with variable="activeMenuSelection">
            <iterate ifEmpty="false">
              <adapt type="org.eclipse.core.resources.IResource">
                <or>
                  <instanceof value="org.eclipse.core.resources.IContainer"/>
                  <test property="org.eclipse.core.resources.extension" value="ktr"/>
                  <test property="org.eclipse.core.resources.extension" value="datatest"/>
                </or>
              </adapt>
            </iterate>
          </with>
        </visibleWhen>
      </command>
    </menuContribution>
    <menuContribution locationURI="popup:#TextEditorContext?after=additions">
      <command commandId="org.samovar.review.runTests">
        <visibleWhen>
          <with variable="activeEditorInput">
            <adapt type="org.eclipse.core.resources.IResource">
              <test property="org.eclipse.core.resources.extension" value="datatest"/>
            </adapt>
          </with>
        </visibleWhen>
      </command>
    </menuContribution>
  </extension>
</plugin>
