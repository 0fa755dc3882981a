package org.samovar.rcp;

import org.eclipse.core.runtime.IConfigurationElement;
import org.eclipse.core.runtime.Platform;
import org.eclipse.equinox.app.IApplication;
import org.eclipse.equinox.app.IApplicationContext;
import org.eclipse.jface.resource.ImageDescriptor;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Listener;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.PlatformUI;
import org.osgi.framework.FrameworkUtil;

/** The stand-alone application: Eclipse's IDE workbench behind a splash. No native launcher is there to show one. */
public final class Spoon implements IApplication {
    private IApplication workbench;

    @Override
    public Object start(IApplicationContext context) throws Exception {
        Display.setAppName("Samovar");
        showSplash(PlatformUI.createDisplay());
        // The workbench sets this again when it asks for the display, and warns if it finds it set.
        System.clearProperty("swt.autoScale.updateOnRuntime");
        IConfigurationElement declaration = Platform.getExtensionRegistry()
                .getExtension("org.eclipse.ui.ide.workbench")
                .getConfigurationElements()[0];
        workbench = (IApplication) declaration.getChildren("run")[0].createExecutableExtension("class");
        return workbench.start(context);
    }

    /** It stays until another window shows. */
    private static void showSplash(Display display) {
        Image picture = ImageDescriptor.createFromURL(
                        FrameworkUtil.getBundle(Spoon.class).getEntry("icons/splash.svg"))
                .createImage();
        Shell splash = new Shell(display, SWT.NO_TRIM);
        Rectangle screen = display.getPrimaryMonitor().getClientArea();
        Rectangle size = picture.getBounds();
        splash.setText("Samovar");
        splash.setBounds(
                screen.x + (screen.width - size.width) / 2,
                screen.y + (screen.height - size.height) / 2,
                size.width,
                size.height);
        splash.setBackgroundImage(picture);
        splash.open();
        Listener close = event -> {
            if (event.widget instanceof Shell other && other != splash) {
                display.asyncExec(splash::dispose);
            }
        };
        display.addFilter(SWT.Activate, close);
        splash.addListener(SWT.Dispose, _ -> {
            display.removeFilter(SWT.Activate, close);
            picture.dispose();
        });
        while (display.readAndDispatch()) {
            splash.update();
        }
    }

    @Override
    public void stop() {
        workbench.stop();
    }
}
