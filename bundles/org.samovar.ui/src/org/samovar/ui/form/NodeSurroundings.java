package org.samovar.ui.form;

import static org.samovar.ui.Messages.message;

import java.io.File;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.DirectoryDialog;
import org.eclipse.swt.widgets.FileDialog;
import org.samovar.core.value.Field;
import org.samovar.core.value.Schema;
import org.samovar.engine.entry.ChildCaller;
import org.samovar.ide.Flows;
import org.samovar.ide.NodeType;
import org.samovar.ide.Session;
import org.samovar.ide.edit.NodeEdits;
import org.samovar.ide.form.Coding;
import org.samovar.ide.form.ColumnMapping;
import org.samovar.ide.form.FieldRows;
import org.samovar.ide.form.Form;
import org.samovar.ide.form.Grid;
import org.samovar.ide.form.Property;
import org.samovar.model.Node;
import org.samovar.model.settings.Declaration;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Settings;
import org.samovar.repository.Item;
import org.samovar.ui.Editing;
import org.samovar.ui.Ui;
import org.samovar.ui.database.DatabaseCommands;
import org.samovar.ui.repository.ChildDialog;

/** The surroundings of a step's or entry's form. */
final class NodeSurroundings extends FlowSurroundings {
    private static final String HERE = "${Internal.Entry.Current.Directory}";

    private final Editing editing;
    private final Node node;
    private final DatabaseCommands database;
    private final SourceCommands source;
    private final CodeCommands code;

    NodeSurroundings(Editing editing, Node node) {
        super(editing);
        this.editing = editing;
        this.node = node;
        database = new DatabaseCommands(editing, node, this);
        source = new SourceCommands(editing, node, this);
        code = new CodeCommands(editing, node, this);
    }

    @Override
    public void change(String label, Runnable edit) {
        editing.edit(label, () -> {
            edit.run();
            Optional.ofNullable(node.getSettings()).ifPresent(Settings::updateSizes);
            NodeEdits.shareSettings(node);
        });
    }

    @Override
    public List<FormCommand> commands(Form.Value value) {
        return Stream.of(
                        super.commands(value),
                        database.beside(value),
                        source.beside(value),
                        childChoice(value.property()))
                .flatMap(List::stream)
                .toList();
    }

    private List<FormCommand> childChoice(Property property) {
        Class<? extends Record> type =
                Declaration.of(node.getSettings().eClass()).type();
        if (!property.refersTo(Refers.To.REPOSITORY_OBJECT)) {
            return List.of();
        }
        return Session.current().stream()
                .map(session -> new FormCommand(
                        message("form.choose.ask"),
                        () -> ChildDialog.choose(
                                        session,
                                        ((ChildCaller) Settings.bind(node.getSettings(), type, text -> text))
                                                .childKind())
                                .ifPresent(
                                        item -> change(message("form.chooseFromRepository"), () -> nameChild(item)))))
                .toList();
    }

    private void nameChild(Item item) {
        Map.of(
                        Refers.To.REPOSITORY_FOLDER,
                        item.folder(),
                        Refers.To.REPOSITORY_OBJECT,
                        item.name(),
                        Refers.To.WAY_OF_NAMING,
                        "rep_name")
                .forEach((kind, text) ->
                        Settings.places(node.getSettings(), kind).forEach(place -> place.set(text)));
    }

    @Override
    public List<FormCommand> commands(Grid grid) {
        return Stream.of(database.above(grid), source.above(grid), code.above(grid))
                .flatMap(List::stream)
                .toList();
    }

    @Override
    public Optional<Coding> coding() {
        return Coding.of(node, editing.inspection(), variables());
    }

    @Override
    public Optional<FormCommand> test() {
        return code.test();
    }

    @Override
    public boolean isTryingOut() {
        return editing.isRecording();
    }

    @Override
    public Schema input() {
        return editing.inspection().fieldsOf(node.getName()).input();
    }

    @Override
    public List<Suggestion> namesFor(Property property) {
        if (property.refersTo(Refers.To.INFO_FIELD)) {
            return Suggestion.of(info());
        }
        List<EObject> hops = Flows.hops(editing.flow());
        Stream<? extends Node> steps;
        if (property.refersTo(Refers.To.INFO_STEP)) {
            steps = hops.stream().filter(hop -> Flows.to(hop) == node).map(Flows::from);
        } else if (property.refersTo(Refers.To.TARGET_STEP)) {
            steps = hops.stream().filter(hop -> Flows.from(hop) == node).map(Flows::to);
        } else if (property.refersTo(Refers.To.AWAITED_STEP)) {
            steps = Flows.nodes(editing.flow()).stream().filter(other -> other != node);
        } else {
            return property.refersTo(Refers.To.COLUMN) ? database.knownColumns() : super.namesFor(property);
        }
        return steps.map(step -> new Suggestion(step.getName(), "")).toList();
    }

    private Schema info() {
        Map<String, Field> byName = new LinkedHashMap<>();
        editing.inspection()
                .fieldsOf(node.getName())
                .info()
                .values()
                .forEach(schema -> schema.fields().forEach(field -> byName.putIfAbsent(field.name(), field)));
        return new Schema(List.copyOf(byName.values()));
    }

    /** What lies beside or below the saved file is named from there, so that the project can move. */
    @Override
    public Optional<String> browse(Property property, String current) {
        Path folder = editing.document().path().getParent();
        File shown = new File(current.replace(HERE, folder.toString()));
        String start = shown.isAbsolute() && shown.getParent() != null ? shown.getParent() : folder.toString();
        String chosen;
        if (property.refersTo(Refers.To.FOLDER)) {
            DirectoryDialog dialog = new DirectoryDialog(Ui.shell());
            dialog.setFilterPath(start);
            chosen = dialog.open();
        } else {
            boolean mayBeNew = NodeType.of(node).filter(NodeType::makesFiles).isPresent();
            FileDialog dialog = new FileDialog(Ui.shell(), mayBeNew ? SWT.SAVE : SWT.OPEN);
            dialog.setText(property.label());
            dialog.setOverwrite(false);
            dialog.setFilterPath(start);
            chosen = dialog.open();
        }
        return Optional.ofNullable(chosen)
                .map(Path::of)
                .map(path -> editing.document().isUntitled()
                                || Session.holding(folder).isPresent()
                                || !path.startsWith(folder)
                        ? path.toString()
                        : HERE + "/" + folder.relativize(path).toString().replace(File.separatorChar, '/'));
    }

    @Override
    public Optional<Runnable> fieldGetter(Grid grid) {
        return source.fieldGetter(grid)
                .or(() -> FieldRows.inputColumn(grid) < 0
                                && ColumnMapping.of(grid).isEmpty()
                        ? Optional.empty()
                        : Optional.of(() -> getFromUpstream(grid)));
    }

    private void getFromUpstream(Grid grid) {
        editing.freshFields(node);
        Schema fields = grid.columns().get(0).refersTo(Refers.To.INFO_FIELD) ? info() : input();
        if (fields.size() == 0) {
            MessageDialog.openInformation(Ui.shell(), message("form.getFields"), editing.whyNoFields());
        }
        change(
                message("form.getFields.undo"),
                () -> ColumnMapping.of(grid)
                        .ifPresentOrElse(
                                mapping -> mapping.addMissing(fields.names()),
                                () -> FieldRows.addMissing(grid, fields.fields())));
    }
}
