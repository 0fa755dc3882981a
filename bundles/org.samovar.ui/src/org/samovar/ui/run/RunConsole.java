package org.samovar.ui.run;

import org.eclipse.jface.text.BadLocationException;
import org.eclipse.ui.console.ConsolePlugin;
import org.eclipse.ui.console.IConsole;
import org.eclipse.ui.console.IConsoleConstants;
import org.eclipse.ui.console.IHyperlink;
import org.eclipse.ui.console.IPatternMatchListener;
import org.eclipse.ui.console.MessageConsole;
import org.eclipse.ui.console.MessageConsoleStream;
import org.eclipse.ui.console.PatternMatchEvent;
import org.eclipse.ui.console.TextConsole;
import org.samovar.ide.run.LiveRun;
import org.samovar.ui.Icons;
import org.samovar.ui.Tint;
import org.samovar.ui.editor.Editors;

/** The log of all runs in the Console view. The subject of an error line is a link to its step or entry. */
final class RunConsole implements IPatternMatchListener {
    private static final String ERROR_LINE =
            "(?m)(?<=^\\d{4}/\\d\\d/\\d\\d \\d\\d:\\d\\d:\\d\\d - ).+?(?= - ERROR \\()";

    /** The default would be the text of -Dfile.encoding, and COMPAT names no encoding. */
    private final MessageConsole console = new MessageConsole(
            "Samovar", IConsoleConstants.MESSAGE_CONSOLE_TYPE, Icons.descriptor("run"), "UTF-8", true);

    private final MessageConsoleStream plain = console.newMessageStream();
    private final MessageConsoleStream errors = console.newMessageStream();
    private volatile LiveRun lastFailing;

    RunConsole() {
        console.setWaterMarks(1_000_000, 2_000_000);
        console.addPatternMatchListener(this);
        ConsolePlugin.getDefault().getConsoleManager().addConsoles(new IConsole[] {console});
    }

    void clear() {
        console.clearConsole();
        errors.setColor(Tint.BAD.color());
        plain.setColor(Tint.TEXT.color());
    }

    void drain(LiveRun run) {
        for (LiveRun.Line line : run.takeLines()) {
            lastFailing = line.isError() ? run : lastFailing;
            (line.isError() ? errors : plain).print(line.text());
        }
    }

    @Override
    public void matchFound(PatternMatchEvent event) {
        try {
            String subject = console.getDocument().get(event.getOffset(), event.getLength());
            console.addHyperlink(new Link(lastFailing, subject), event.getOffset(), event.getLength());
        } catch (BadLocationException _) {
            // The console was cleared meanwhile, and the line is gone.
            return;
        }
    }

    @Override
    public String getPattern() {
        return ERROR_LINE;
    }

    @Override
    public String getLineQualifier() {
        return " - ERROR ";
    }

    @Override
    public int getCompilerFlags() {
        return 0;
    }

    @Override
    public void connect(TextConsole ignored) {}

    @Override
    public void disconnect() {}

    /** A step logs under its name and the number of its copy. */
    private record Link(LiveRun run, String subject) implements IHyperlink {
        @Override
        public void linkActivated() {
            String node = run.knows(subject) ? subject : subject.replaceFirst("\\.\\d+$", "");
            Editors.open(run.homeOf(node), node);
        }

        @Override
        public void linkEntered() {}

        @Override
        public void linkExited() {}
    }
}
