package org.samovar.ui.database;

import static org.samovar.ui.Messages.message;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CLabel;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;
import org.samovar.engine.sql.Catalog;
import org.samovar.ide.database.Access;
import org.samovar.ui.Icons;
import org.samovar.ui.LargeDialog;
import org.samovar.ui.Listing;
import org.samovar.ui.Ui;
import org.samovar.ui.run.RowsTable;

/** Browses a database's schemas and tables, and shows a table's columns and first rows. */
public final class ExplorerDialog extends LargeDialog {
    private final Access access;
    private final boolean chooses;
    private final List<String> schemas = new ArrayList<>();
    private final Map<String, Access.Content> contents = new HashMap<>();
    private String ownSchema = "";
    private Catalog.Item chosen;
    private Combo schemaBox;
    private Text filter;
    private Listing<Catalog.Item> tables;
    private Listing<org.samovar.engine.sql.TableColumn> columns;
    private RowsTable rows;
    private CLabel status;
    private int request;

    /** A table, and its schema unless that is the connection's own. */
    public record Choice(Catalog.Item item, String schema) {}

    ExplorerDialog(Access access, boolean chooses) {
        super(
                chooses
                        ? message("database.chooseTableOf", access.connection())
                        : message("database.explorer", access.connection()),
                1100,
                680);
        this.access = access;
        this.chooses = chooses;
    }

    public static Optional<Choice> choose(Access access) {
        ExplorerDialog dialog = new ExplorerDialog(access, true);
        return dialog.confirm() && dialog.chosen != null
                ? Optional.of(new Choice(
                        dialog.chosen, dialog.chosen.schema().equals(dialog.ownSchema) ? "" : dialog.chosen.schema()))
                : Optional.empty();
    }

    /** It does not open if the database cannot be reached. */
    @Override
    public int open() {
        Optional<List<String>> found = Ui.await(
                message("common.connect"),
                () -> access.with(database -> {
                    Catalog catalog = new Catalog(database);
                    return Stream.concat(Stream.of(catalog.currentSchema()), catalog.schemas().stream())
                            .distinct()
                            .toList();
                }));
        found.ifPresent(schemas::addAll);
        ownSchema = found.map(all -> all.get(0)).orElse("");
        return found.isPresent() ? super.open() : CANCEL;
    }

    @Override
    protected void fill(Composite area) {
        SashForm sash = new SashForm(area, SWT.HORIZONTAL);
        GridDataFactory.fillDefaults().grab(true, true).applyTo(sash);
        sash.setSashWidth(8);
        fillLeft(column(sash));
        Composite right = column(sash);
        CTabFolder tabs = createTabs(right);
        rows = new RowsTable(addTab(tabs, message("common.rows")));
        columns = new Listing<>(
                addTab(tabs, message("database.columns")),
                List.of(
                        Listing.Column.text(message("database.column"), 24, org.samovar.engine.sql.TableColumn::name),
                        Listing.Column.text(message("common.type"), 14, org.samovar.engine.sql.TableColumn::typeName),
                        Listing.Column.count(message("common.size"), org.samovar.engine.sql.TableColumn::size),
                        Listing.Column.count(message("database.decimals"), org.samovar.engine.sql.TableColumn::scale),
                        Listing.Column.text(
                                message("database.readAs"),
                                12,
                                each -> each.field().type().toString())),
                _ -> null);
        tabs.setSelection(0);
        status = new CLabel(right, SWT.NONE);
        GridDataFactory.fillDefaults().hint(100, 24).applyTo(status);
        sash.setWeights(26, 74);
        showSchema();
    }

    private static Composite column(Composite parent) {
        Composite column = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults().applyTo(column);
        return column;
    }

    private void fillLeft(Composite left) {
        schemaBox = new Combo(left, SWT.READ_ONLY);
        schemaBox.setItems(schemas.toArray(String[]::new));
        schemaBox.select(0);
        schemaBox.setToolTipText(message("database.schema"));
        schemaBox.addListener(SWT.Selection, _ -> showSchema());
        GridDataFactory.fillDefaults().grab(true, false).applyTo(schemaBox);
        filter = new Text(left, SWT.SEARCH | SWT.ICON_SEARCH);
        filter.setMessage(message("database.searchTables"));
        filter.addListener(SWT.Modify, _ -> list());
        GridDataFactory.fillDefaults().applyTo(filter);
        tables = new Listing<>(
                left,
                List.of(Listing.Column.text(message("database.tablesAndViews"), 24, Catalog.Item::name)),
                item -> contents.get(schemaBox.getText()).views().contains(item) ? "preview" : "table");
        tables.onSelect(this::showTable);
        tables.onOpen(_ -> {
            if (chooses) {
                okPressed();
            }
        });
    }

    private void showSchema() {
        String schema = schemaBox.getText();
        tables.show(List.of());
        load(message("database.listingTheTables"), () -> access.content(schema), content -> {
            contents.put(schema, content);
            status.setText(message(
                    "database.contents",
                    content.tables().size(),
                    content.views().size()));
            list();
        });
    }

    private void list() {
        String wanted = filter.getText().strip().toLowerCase(Locale.ROOT);
        tables.show(Stream.ofNullable(contents.get(schemaBox.getText()))
                .flatMap(content -> Stream.concat(content.tables().stream(), content.views().stream()))
                .filter(item -> item.name().toLowerCase(Locale.ROOT).contains(wanted))
                .toList());
    }

    private void showTable(Catalog.Item item) {
        chosen = item;
        getButton(OK).setEnabled(true);
        rows.show(List.of());
        columns.show(List.of());
        load(message("database.reading", item.name()), () -> access.sample(item), sample -> {
            rows.show(sample.rows());
            columns.show(sample.columns());
            int count = sample.rows().size();
            status.setText(Ui.plain(
                    count < Access.PREVIEW_ROWS
                            ? message("database.allRows", item.name(), count)
                            : message("database.firstRows", item.name(), count)));
        });
    }

    /** The dialog stays usable meanwhile, and only the latest answer counts. */
    private <T> void load(String what, Callable<T> work, Consumer<T> show) {
        int own = ++request;
        status.setImage(Icons.of("running"));
        status.setText(Ui.plain(what + "\u2026"));
        Ui.inBackground(
                status,
                what,
                work,
                result -> {
                    if (own == request) {
                        status.setImage(null);
                        show.accept(result);
                    }
                },
                problem -> {
                    if (own == request) {
                        status.setImage(Icons.of("error"));
                        status.setText(Ui.plain(problem));
                    }
                });
    }

    @Override
    protected void createButtonsForButtonBar(Composite parent) {
        createButton(parent, OK, chooses ? message("common.choose") : message("common.close"), true)
                .setEnabled(!chooses);
        if (chooses) {
            createButton(parent, CANCEL, message("common.cancel"), false);
        }
    }
}
