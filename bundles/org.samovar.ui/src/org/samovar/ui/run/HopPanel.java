package org.samovar.ui.run;

import static org.samovar.ui.Messages.message;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CLabel;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.widgets.Composite;
import org.samovar.engine.ColumnProfile;
import org.samovar.engine.HopSample;
import org.samovar.engine.Row;
import org.samovar.ide.run.LiveRun;
import org.samovar.ui.Ui;

/** The sample of the hop that was selected last, beside a profile of its fields. */
final class HopPanel {

    private final CLabel title;
    private final ProfileTable profiles;
    private final RowsTable rows;
    private Request shown;

    /** A hop by the names of its steps. */
    record Choice(Path file, String from, String to) {}

    /** The sample is read anew when one of these changes. */
    private record Request(LiveRun run, Choice hop, boolean running, boolean resting) {}

    private record Content(String title, List<ColumnProfile> profiles, List<Row> rows) {
        Content(String title) {
            this(title, List.of(), List.of());
        }
    }

    HopPanel(Composite page) {
        title = new CLabel(page, SWT.NONE);
        title.setMargins(0, 0, 0, 0);
        GridDataFactory.fillDefaults().hint(100, SWT.DEFAULT).applyTo(title);
        SashForm sash = new SashForm(page, SWT.HORIZONTAL);
        GridDataFactory.fillDefaults().grab(true, true).hint(200, 60).applyTo(sash);
        profiles = new ProfileTable(sash);
        rows = new RowsTable(sash);
        sash.setWeights(52, 48);
        fill(new Content(message("hop.selectOne")));
    }

    /** The hop is null if none is selected now. */
    void show(LiveRun run, Choice hop, boolean anew) {
        if (hop == null && shown == null) {
            return;
        }
        Request request = new Request(
                run,
                hop == null ? shown.hop() : hop,
                run.isRunning(),
                run.isPaused() || run.holds().current().isPresent());
        if (anew || !request.equals(shown)) {
            shown = request;
            Consumer<Content> done = content -> {
                if (shown == request) {
                    fill(content);
                }
            };
            Ui.inBackground(
                    title, message("hop.tab"), () -> read(request), done, problem -> done.accept(new Content(problem)));
        }
    }

    private static Content read(Request request) {
        Choice hop = request.hop();
        String name = message("hop.name", hop.from(), hop.to());
        return request.run()
                .sampleOf(hop.file(), hop.from(), hop.to())
                .map(sample ->
                        new Content(name + " " + extent(sample, request.running()), sample.profile(), sample.rows()))
                .orElse(new Content(name + " "
                        + message("hop.notInRun", request.run().file().name())));
    }

    private static String extent(HopSample sample, boolean running) {
        int size = sample.rows().size();
        String extent = sample.total() == 0
                ? message("hop.noRows")
                : sample.isComplete() ? message("hop.allRows", size) : message("hop.sample", size, sample.total());
        return extent
                + (sample.leftOut() > 0 ? " " + message("hop.leftOut", sample.leftOut()) : "")
                + (running ? " " + message("hop.soFar") : "");
    }

    private void fill(Content content) {
        title.setText(Ui.plain(content.title()));
        profiles.show(content.profiles());
        rows.show(content.rows());
    }
}
