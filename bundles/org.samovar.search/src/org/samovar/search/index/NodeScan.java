package org.samovar.search.index;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.samovar.core.SamovarException;
import org.samovar.engine.FlowKind;
import org.samovar.engine.entry.ChildCaller;
import org.samovar.engine.step.DatabaseStep;
import org.samovar.engine.step.TableUse;
import org.samovar.engine.step.common.OutputName;
import org.samovar.ide.NodeType;
import org.samovar.ide.Words;
import org.samovar.ide.form.Property;
import org.samovar.model.Node;
import org.samovar.model.settings.Declaration;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Setting;
import org.samovar.model.settings.Settings;
import org.samovar.model.settings.Shown;

/** Reads one step or entry by its declaration. */
final class NodeScan {
    private static final Set<Shown.As> CODE =
            Set.of(Shown.As.SQL, Shown.As.JAVASCRIPT, Shown.As.JAVA, Shown.As.EXPRESSION, Shown.As.SHELL);

    /** Settings of these names are searched as text where they do not declare what they refer to. */
    private static final Set<String> TELLING_NAMES = Set.of("table", "column", "variable");

    private final Scan scan;
    private final Node node;
    private final Declaration declaration;
    private Role tableRole;

    NodeScan(Scan scan, Node node) {
        this.scan = scan;
        this.node = node;
        declaration = Declaration.of(node.getSettings().eClass());
    }

    void read(EObject owner, boolean applies) {
        for (Setting setting : Declaration.of(owner.eClass()).settings()) {
            switch (owner.eGet(setting.feature())) {
                case EObject nested -> read(nested, applies && Property.applies(owner, setting));
                case String text -> text(owner, setting, applies, text, typed -> owner.eSet(setting.feature(), typed));
                case List<?> items when !items.isEmpty() -> list(owner, setting, applies, items);
                case null, default -> {}
            }
        }
    }

    private void list(EObject owner, Setting setting, boolean applies, List<?> items) {
        boolean itemsApply = applies && Property.applies(owner, setting);
        for (int i = 0; i < items.size(); i++) {
            int place = i;
            if (items.get(i) instanceof EObject item) {
                read(item, itemsApply);
            } else if (items.get(i) instanceof String text) {
                text(owner, setting, applies, text, typed -> {
                    List<Object> changed = new ArrayList<>(items);
                    changed.set(place, typed);
                    owner.eSet(setting.feature(), changed);
                });
            }
        }
    }

    private void text(EObject owner, Setting setting, boolean ownerApplies, String text, Consumer<String> writer) {
        if (text.isBlank() || setting.valueType() != String.class && !Names.hasVariable(text)) {
            return;
        }
        Refers.To target = setting.annotation(Refers.class).map(Refers::value).orElse(null);
        boolean isCode = setting.annotation(Shown.class)
                .filter(shown -> CODE.contains(shown.value()))
                .isPresent();
        boolean isPassage = isCode
                || target == null && TELLING_NAMES.contains(setting.feature().getName());
        Role role = target == null ? null : roleOf(target, owner, setting);
        if (role == null && !isPassage && !Names.hasVariable(text)) {
            return;
        }
        boolean applies = ownerApplies && Property.applies(owner, setting);
        Usage reading = new Usage(node.getName(), Words.of(setting), applies ? Role.READS : Role.SWITCHED_OFF, text);
        if (setting.isShown(Shown.As.SECRET)) {
            scan.secret(reading);
        } else if (role != null) {
            scan.variables(reading);
            named(target, owner, setting, applies ? reading.as(role) : reading, writer);
        } else if (isPassage) {
            scan.variables(reading);
            scan.passage(reading.as(Role.TEXT));
        } else {
            scan.plainText(reading, writer);
        }
    }

    /** Null for what is not searched, such as a field. */
    private Role roleOf(Refers.To target, EObject owner, Setting setting) {
        return switch (target) {
            case CONNECTION, FOLDER, REPOSITORY_FOLDER -> Role.USES;
            case TABLE -> tableRole();
            // A key only picks the rows that are written.
            case COLUMN ->
                tableRole() == Role.WRITES
                                && owner.eContainingFeature().getName().equals("keys")
                        ? Role.USES
                        : tableRole();
            case NEW_VARIABLE -> ChildCaller.class.isAssignableFrom(declaration.type()) ? Role.PASSES : Role.SETS;
            case REPOSITORY_OBJECT -> Role.CALLS;
            case FILE -> fileRole(owner, setting);
            default -> null;
        };
    }

    private Role fileRole(EObject owner, Setting setting) {
        if (isCall(owner)) {
            return Role.CALLS;
        }
        if (outputExtension(owner, setting).isPresent()) {
            return Role.WRITES;
        }
        return NodeType.of(node).filter(NodeType::isInput).isPresent() ? Role.READS : Role.USES;
    }

    private void named(Refers.To target, EObject owner, Setting setting, Usage usage, Consumer<String> writer) {
        String text = usage.text();
        switch (target) {
            case CONNECTION -> scan.mention(Kind.CONNECTION, text, usage);
            case NEW_VARIABLE -> scan.mention(Kind.VARIABLE, text, usage);
            case TABLE -> qualified(Kind.TABLE, nearest(owner, Refers.To.SCHEMA), usage);
            case COLUMN -> qualified(Kind.COLUMN, tableOf(owner), usage);
            case FOLDER -> scan.link(new Link(usage, Link.Way.OTHER, "", text, ""), (_, name) -> writer.accept(name));
            case FILE ->
                scan.link(
                        isCall(owner)
                                ? new Link(usage, Link.Way.CALL_BY_FILE, "", text, childExtension())
                                : new Link(
                                        usage,
                                        Link.Way.FILE,
                                        "",
                                        text,
                                        outputExtension(owner, setting).orElse("")),
                        (_, name) -> writer.accept(name));
            case REPOSITORY_OBJECT -> callByName(owner, usage, writer);
            default -> {}
        }
    }

    private void qualified(Kind kind, String qualifier, Usage usage) {
        String name = Scan.qualified(qualifier, usage.text());
        scan.mention(kind, name, new Usage(usage.node(), usage.setting(), usage.role(), name));
    }

    private void callByName(EObject owner, Usage usage, Consumer<String> writer) {
        List<EStructuralFeature.Setting> folders = Settings.places(owner, Refers.To.REPOSITORY_FOLDER);
        String folder = folders.isEmpty() ? "" : (String) folders.getFirst().get(false);
        String typed = new Link(usage, Link.Way.CALL_BY_NAME, folder, usage.text(), "").typed();
        Usage whole = new Usage(usage.node(), usage.setting(), usage.role(), typed);
        scan.link(new Link(whole, Link.Way.CALL_BY_NAME, folder, usage.text(), childExtension()), (newFolder, name) -> {
            folders.forEach(place -> place.set(newFolder));
            writer.accept(name);
        });
    }

    private boolean isCall(EObject owner) {
        return Declaration.of(owner.eClass()).settings().stream()
                        .anyMatch(each -> each.refersTo(Refers.To.REPOSITORY_OBJECT))
                || owner == node.getSettings() && ChildCaller.class.isAssignableFrom(declaration.type());
    }

    /** This step may have a setting that is refused, and a new one may lack one that is required. */
    private String childExtension() {
        return bound(node.getSettings(), ChildCaller.class)
                .or(() -> bound(declaration.create(), ChildCaller.class))
                .map(ChildCaller::childKind)
                .orElse(FlowKind.TRANSFORMATION)
                .extension();
    }

    /** Outputs keep the name of their file and its extension in two settings, which may be in neighbouring records. */
    private Optional<String> outputExtension(EObject owner, Setting setting) {
        if (!setting.feature().getName().equals("name")) {
            return Optional.empty();
        }
        EObject around = owner == node.getSettings() ? owner : owner.eContainer();
        return Stream.concat(Stream.of(owner, around), around.eContents().stream())
                .flatMap(each -> Stream.ofNullable(each.eClass().getEStructuralFeature("extension"))
                        .map(each::eGet))
                .findFirst()
                .map(extension -> OutputName.dotted(Objects.toString(extension, "")));
    }

    private String tableOf(EObject owner) {
        String table = nearest(owner, Refers.To.TABLE);
        return table.isEmpty() ? "" : Scan.qualified(nearest(owner, Refers.To.SCHEMA), table);
    }

    private String nearest(EObject owner, Refers.To kind) {
        return Settings.references(owner, kind).stream()
                .findFirst()
                .orElseGet(() -> owner == node.getSettings() ? "" : nearest(owner.eContainer(), kind));
    }

    private Role tableRole() {
        if (tableRole == null) {
            tableRole = bound(node.getSettings(), DatabaseStep.class)
                    .flatMap(DatabaseStep::use)
                    .map(use -> use.kind() == TableUse.Kind.READS ? Role.READS : Role.WRITES)
                    .orElse(Role.USES);
        }
        return tableRole;
    }

    /** Empty if the settings are refused, or their record is not of that type. */
    private <T> Optional<T> bound(EObject settings, Class<T> type) {
        try {
            // Any value will do for a variable, as long as it is a number where one is needed.
            return Optional.of(
                            Settings.bind(settings, declaration.type(), text -> Names.hasVariable(text) ? "1" : text))
                    .filter(type::isInstance)
                    .map(type::cast);
        } catch (SamovarException _) {
            return Optional.empty();
        }
    }
}
