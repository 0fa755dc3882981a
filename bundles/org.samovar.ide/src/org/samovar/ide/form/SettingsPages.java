package org.samovar.ide.form;

import static org.samovar.ide.Messages.message;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.samovar.engine.condition.Condition;
import org.samovar.ide.Words;
import org.samovar.model.settings.Declaration;
import org.samovar.model.settings.Setting;
import org.samovar.model.settings.Shown;

/**
 * Lays a declaration out on pages. A nested record gets a page if it is large or starts with a table, and otherwise a
 * heading, unless it leads the form. A table shares the first page only if that has room.
 */
final class SettingsPages {
    private static final int LARGE = 6;
    /** Columns that are seldom filled in come last. */
    private static final Set<String> FINE_PRINT =
            Set.of("length", "precision", "currencySymbol", "decimalSymbol", "groupingSymbol");

    private final EObject settings;
    private final List<Form.Page> pages = new ArrayList<>();
    private final List<Form.Page> ownTabs = new ArrayList<>();

    SettingsPages(EObject settings) {
        this.settings = settings;
    }

    List<Form.Page> pages() {
        List<Form.Part> first = new ArrayList<>();
        List<Form.Part> groups = new ArrayList<>();
        // Pages keep the order of the declaration.
        int firstAt = 0;
        for (Setting setting : Declaration.of(settings.eClass()).settings()) {
            List<Form.Part> parts = parts(List.of(setting));
            boolean leadsWithPage = first.isEmpty() ? !pages.isEmpty() : firstAt > 0;
            if (setting.isShown(Shown.As.PAGES) && !first.isEmpty()) {
                ownTabs.add(new Form.Page(Words.of(setting), parts));
            } else if (!isGroup(setting) || parts.size() < 3) {
                firstAt = first.isEmpty() ? pages.size() : firstAt;
                first.addAll(parts);
            } else if (parts.size() >= LARGE || parts.get(0) instanceof Form.Rows || leadsWithPage) {
                pages.add(new Form.Page(Words.of(setting), parts));
            } else if (first.isEmpty()) {
                first.addAll(parts);
            } else {
                groups.add(new Form.Heading(Words.of(setting)));
                groups.addAll(parts);
            }
        }
        first.addAll(groups);
        linkData(first);
        // The fields that scripts make stay below them.
        ScriptList scripts = !first.isEmpty() && first.get(0) instanceof ScriptList list ? list : null;
        List<Form.Rows> tables = first.stream()
                .filter(Form.Rows.class::isInstance)
                .map(Form.Rows.class::cast)
                .skip(scripts == null ? 0 : 1)
                .toList();
        boolean narrow = tables.stream().allMatch(table -> table.grid() instanceof TextsGrid);
        int values = first.size() - tables.size();
        if (values > LARGE || !narrow && (tables.size() > 2 || tables.size() == 2 && values > 2)) {
            first.removeAll(tables);
            tables.forEach(table -> pages.add(new Form.Page(table.label(), List.of(table))));
        }
        if (!first.isEmpty()) {
            String title = (first.size() == 1 || firstAt > 0) && first.get(0) instanceof Form.Rows table
                    ? table.label()
                    : firstAt > 0
                            ? message("form.options")
                            : scripts == null ? message("form.settings") : scripts.label();
            pages.add(firstAt, new Form.Page(title, first));
        }
        pages.addAll(ownTabs);
        return pages;
    }

    private List<Form.Part> parts(List<Setting> path) {
        SettingProperty property = new SettingProperty(path);
        Setting setting = property.last();
        EObject owner = property.owner(settings);
        boolean unsupported = setting.isUnsupported()
                && !setting.feature().isMany()
                && List.of("", "N").contains(property.get(settings));
        boolean unused =
                setting.annotation(Shown.class).filter(Shown::onlyIfSet).isPresent()
                        && property.get(settings).isEmpty();
        if (unsupported || unused || setting.isShown(Shown.As.NEVER)) {
            return List.of();
        }
        if (setting.valueType() == Condition.class) {
            return List.of(new Form.Test((EObject) owner.eGet(setting.feature())));
        }
        if (setting.isShown(Shown.As.PAGES)) {
            return List.of(new Form.Records(ObjectGrid.listOf(owner, setting.feature()), setting.nested()::create));
        }
        if (setting.isShown(Shown.As.TABS)) {
            return List.of(
                    new ScriptList(Words.of(setting), ObjectGrid.listOf(owner, setting.feature()), setting.nested()));
        }
        if (setting.feature().isMany()) {
            Grid grid = setting.nested() == null
                    ? new TextsGrid(settings, List.of(property))
                    : new ObjectGrid(
                            ObjectGrid.listOf(owner, setting.feature()),
                            columns(List.of(), setting.nested()),
                            setting.nested()::create);
            return List.of(new Form.Rows(Words.of(setting), grid, () -> property.applies(settings)));
        }
        if (setting.nested() == null) {
            return List.of(new Form.Value(settings, property));
        }
        List<Setting> inner = setting.nested().settings();
        if (inner.stream().allMatch(each -> each.feature().isMany() && each.nested() == null)) {
            List<SettingProperty> lists = inner.stream()
                    .map(each -> new SettingProperty(plus(path, each)))
                    .toList();
            return List.of(
                    new Form.Rows(Words.of(setting), new TextsGrid(settings, lists), () -> property.applies(settings)));
        }
        List<Form.Part> parts = new ArrayList<>();
        inner.forEach(each -> parts.addAll(parts(plus(path, each))));
        if (setting.isShown(Shown.As.OWN_TAB)) {
            ownTabs.add(new Form.Page(Words.of(setting), parts));
            return List.of();
        }
        return parts;
    }

    private static List<Property> columns(List<Setting> path, Declaration row) {
        List<Property> columns = new ArrayList<>();
        for (Setting setting : row.settings()) {
            if (isGroup(setting)) {
                columns.addAll(columns(plus(path, setting), setting.nested()));
            } else if (!setting.feature().isMany() && !setting.isShown(Shown.As.NEVER)) {
                columns.add(new SettingProperty(plus(path, setting)));
            }
        }
        Property leader = columns.isEmpty() ? null : columns.get(0);
        columns.sort(Comparator.comparing(column -> FINE_PRINT.contains(column.name())
                ? 2
                : column == leader || column.name().equals("path") ? 0 : 1));
        return columns;
    }

    /** A table whose rows are only lists of texts takes its columns from the table before it. */
    private void linkData(List<Form.Part> parts) {
        for (int i = 1; i < parts.size(); i++) {
            if (parts.get(i) instanceof Form.Rows lines
                    && lines.grid() instanceof ObjectGrid grid
                    && grid.columns().isEmpty()
                    && parts.get(i - 1) instanceof Form.Rows fields) {
                Setting items =
                        Declaration.of(grid.factory().get().eClass()).settings().get(0);
                DataLines data = new DataLines(fields.grid(), grid.rows(), items, grid.factory());
                parts.set(i - 1, new Form.Rows(fields.label(), data.fieldsGrid(), fields.applies()));
                parts.set(i, new Form.Rows(lines.label(), data.linesGrid(), lines.applies()));
            }
        }
    }

    private static boolean isGroup(Setting setting) {
        return setting.nested() != null && !setting.feature().isMany();
    }

    private static List<Setting> plus(List<Setting> path, Setting next) {
        return Stream.concat(path.stream(), Stream.of(next)).toList();
    }
}
