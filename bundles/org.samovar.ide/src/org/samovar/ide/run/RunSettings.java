package org.samovar.ide.run;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.debug.core.DebugPlugin;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.debug.core.ILaunchConfigurationType;
import org.eclipse.debug.core.ILaunchConfigurationWorkingCopy;
import org.eclipse.debug.core.ILaunchManager;
import org.samovar.core.variable.Passwords;
import org.samovar.core.variable.Secrets;
import org.samovar.engine.FlowFile;
import org.samovar.engine.RunOptions;
import org.samovar.engine.log.LogLevel;
import org.samovar.ide.Ide;

/** What Run Options asks for, as a launch configuration keeps it. */
public record RunSettings(Map<String, String> parameters, Map<String, String> variables, LogLevel level) {
    public static final RunSettings NONE = new RunSettings(Map.of(), Map.of(), LogLevel.BASIC);
    public static final String FILE = "file";

    private static final String TYPE = Ide.ID + ".run";
    private static final String PARAMETERS = "parameters";
    private static final String VARIABLES = "variables";
    private static final String LEVEL = "level";

    public static RunSettings of(ILaunchConfiguration configuration) throws CoreException {
        return new RunSettings(
                passwordsIn(configuration.getAttribute(PARAMETERS, Map.<String, String>of()), Passwords::reveal),
                passwordsIn(configuration.getAttribute(VARIABLES, Map.<String, String>of()), Passwords::reveal),
                LogLevel.named(configuration.getAttribute(LEVEL, "")).orElse(LogLevel.BASIC));
    }

    /** The first configuration of a file, or a new one that is not saved yet. */
    public static ILaunchConfigurationWorkingCopy configurationOf(Path file) throws CoreException {
        ILaunchManager manager = DebugPlugin.getDefault().getLaunchManager();
        ILaunchConfigurationType type = manager.getLaunchConfigurationType(TYPE);
        for (ILaunchConfiguration existing : manager.getLaunchConfigurations(type)) {
            if (existing.getAttribute(FILE, "").equals(file.toString())) {
                return existing.getWorkingCopy();
            }
        }
        ILaunchConfigurationWorkingCopy made = type.newInstance(
                null, manager.generateLaunchConfigurationName(file.getFileName().toString()));
        made.setAttribute(FILE, file.toString());
        return made;
    }

    public void storeIn(ILaunchConfigurationWorkingCopy configuration) {
        configuration.setAttribute(PARAMETERS, passwordsIn(parameters, Passwords::obfuscate));
        configuration.setAttribute(VARIABLES, passwordsIn(variables, Passwords::obfuscate));
        configuration.setAttribute(LEVEL, level.toString());
    }

    public RunOptions options(FlowFile file) {
        RunOptions options = Ide.options(file).variables(variables).level(level);
        parameters.forEach(options::parameter);
        return options;
    }

    private static Map<String, String> passwordsIn(Map<String, String> values, UnaryOperator<String> change) {
        Map<String, String> changed = new HashMap<>(values);
        changed.replaceAll(
                (name, value) -> Secrets.isPasswordName(name) && !value.isEmpty() ? change.apply(value) : value);
        return changed;
    }
}
