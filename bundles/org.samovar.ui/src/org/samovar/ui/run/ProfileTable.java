package org.samovar.ui.run;

import static org.samovar.ui.Listing.Column.text;
import static org.samovar.ui.Messages.message;

import java.util.ArrayList;
import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableItem;
import org.samovar.engine.ColumnProfile;
import org.samovar.engine.ColumnProfile.Bar;
import org.samovar.ui.Listing;
import org.samovar.ui.Tint;
import org.samovar.ui.Ui;

/** A line for each field, with a small histogram. The pointer shows what its bars stand for. */
final class ProfileTable {

    private static final int HISTOGRAM = 3;
    private static final int MARGIN = 4;
    private static final int LONGEST_SHOWN = 60;

    private final Listing<ColumnProfile> listing;
    private List<ColumnProfile> profiles = List.of();

    ProfileTable(Composite parent) {
        listing = new Listing<>(
                parent,
                List.of(
                        text(message("hop.field"), 11, each -> each.field().name()),
                        new Listing.Column<>(message("hop.nulls"), 4, true, each -> String.format("%,d", each.nulls())),
                        new Listing.Column<>(
                                message("hop.distinct"), 4, true, each -> String.format("%,d", each.distinct())),
                        text(message("hop.histogram"), 10, _ -> ""),
                        text(message("hop.range"), 22, each -> range(each.least(), each.greatest()))),
                each -> each.unreadable() > 0 ? "warning" : null);
        Table table = listing.table();
        table.addListener(SWT.PaintItem, this::paint);
        table.addListener(SWT.MouseMove, event -> {
            TableItem item = table.getItem(new Point(event.x, event.y));
            String hint = item == null ? "" : Ui.plain(describe(profiles.get(table.indexOf(item))));
            if (!hint.equals(table.getToolTipText())) {
                table.setToolTipText(hint);
            }
        });
    }

    void show(List<ColumnProfile> shown) {
        profiles = shown;
        listing.show(shown);
    }

    private void paint(Event event) {
        if (event.index != HISTOGRAM) {
            return;
        }
        TableItem item = (TableItem) event.item;
        List<Bar> bars = profiles.get(listing.table().indexOf(item)).histogram();
        int most = bars.stream().mapToInt(Bar::rows).max().orElse(1);
        int width = Math.max(2, (listing.table().getColumn(HISTOGRAM).getWidth() - 2 * MARGIN) / ColumnProfile.BARS);
        int room = event.height - 2 * MARGIN;
        // The accent would be lost on the colour of a selected line.
        event.gc.setBackground((event.detail & SWT.SELECTED) == 0 ? Tint.ACCENT.color() : event.gc.getForeground());
        for (int i = 0; i < bars.size(); i++) {
            int height = Math.ceilDiv(room * bars.get(i).rows(), most);
            event.gc.fillRectangle(event.x + MARGIN + i * width, event.y + MARGIN + room - height, width - 1, height);
        }
    }

    private static String describe(ColumnProfile profile) {
        List<String> lines = new ArrayList<>(
                List.of(profile.field().name() + ": " + profile.field().type()));
        if (profile.unreadable() > 0) {
            lines.add(message("hop.unreadable", profile.unreadable()));
        }
        profile.histogram().stream()
                .filter(bar -> bar.rows() > 0)
                .forEach(bar -> lines.add(message("hop.bar", range(bar.least(), bar.greatest()), bar.rows())));
        return String.join("\n", lines);
    }

    private static String range(String least, String greatest) {
        return least.equals(greatest) ? brief(least) : message("hop.fromTo", brief(least), brief(greatest));
    }

    private static String brief(String value) {
        return StringUtils.abbreviate(value, LONGEST_SHOWN).replace('\n', '\u21b5');
    }
}
