package org.samovar.script.java;

import java.lang.reflect.InvocationTargetException;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.samovar.core.OnFirstRowException;
import org.samovar.core.SamovarException;
import org.samovar.core.SetupException;
import org.samovar.core.value.Field;
import org.samovar.core.value.Schema;
import org.samovar.core.value.ValueType;
import org.samovar.engine.step.Operator;
import org.samovar.engine.step.Plan;
import org.samovar.engine.step.ScriptMistake;
import org.samovar.engine.step.Scripted;
import org.samovar.engine.step.Step;
import org.samovar.engine.step.StepContext;
import org.samovar.engine.step.StepLogic;
import org.samovar.model.settings.Default;
import org.samovar.model.settings.Expand;
import org.samovar.model.settings.Initial;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Lenient;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Shown;
import org.samovar.model.settings.Spelling;
import org.samovar.model.settings.Stored;
import org.samovar.model.settings.Xml;
import org.samovar.script.JavaValues;
import org.samovar.script.kettle.ClassHost;
import org.samovar.script.kettle.TransformClassBase;

@Step(
        name = "User defined Java class",
        category = Step.Category.SCRIPTING,
        summary = "Runs a Java class that reads and writes rows.")
@Stored({"info_steps/info_step/*=info_*", "target_steps/target_step/*=target_*"})
public record JavaClass(
        @Xml("definitions/definition") @Shown(Shown.As.TABS) @Initial("1") @Label("Classes")
        List<Definition> classes,

        @Xml(".") @Label("Fields") Layout layout,
        @Xml("usage_parameters/usage_parameter") List<Parameter> parameters,
        @Xml("info_steps/info_step") List<Info> infoSteps,
        @Xml("target_steps/target_step") List<Target> targetSteps)
        implements StepLogic, Scripted {
    /** The error hop's layout must be known before the class runs, so it is told from the name that putError is given. */
    private static final Pattern REJECTING_OUTPUT = Pattern.compile("\\bputError\\s*\\([^,]*(?i:out)");

    private static final String TEMPLATE = """
            public boolean processRow(StepMetaInterface smi, StepDataInterface sdi) throws KettleException {
              Object[] row = getRow();
              if (row == null) {
                setOutputDone();
                return false;
              }
              row = createOutputRow(row, data.outputRowMeta.size());
              // String name = get(Fields.In, "name").getString(row);
              // get(Fields.Out, "greeting").setValue(row, "Hello, " + name);
              putRow(data.outputRowMeta, row);
              return true;
            }
            """;

    public record Definition(
            @Xml("class_name") @Initial("Processor") @Label("Name")
            String name,

            @Xml("class_type") @Initial("TRANSFORM_CLASS") @Label("Role")
            Kind kind,

            @Xml("class_source") @Initial(TEMPLATE) @Shown(Shown.As.JAVA) @Label("Body")
            String source) {}

    /** What a class is for. */
    public enum Kind {
        @Spelling("NORMAL_CLASS")
        HELPS,
        @Spelling("TRANSFORM_CLASS")
        PROCESSES_THE_ROWS
    }

    /** The fields of the output. */
    public record Layout(
            @Xml("fields/field") List<Added> fields,

            @Xml("clear_result_fields") @Default("Y") @Initial("N") @Label("Leave out the input's fields")
            boolean dropInput) {}

    public record Added(
            @Xml("field_name") @Refers(Refers.To.NEW_FIELD) @Label("Name")
            String name,

            @Xml("field_type") @Initial("String") @Label("Type")
            ValueType type,

            @Xml("field_length") @Lenient @Default("-1") int length,
            @Xml("field_precision") @Lenient @Default("-1") int precision) {}

    public record Parameter(
            @Xml("parameter_tag") String tag,
            @Xml("parameter_value") @Expand String value,
            @Xml("parameter_description") String description) {}

    public record Info(
            @Xml("step_tag") String tag,
            @Xml("step_name") @Refers(Refers.To.INFO_STEP) String step,
            @Xml("step_description") String description) {}

    public record Target(
            @Xml("step_tag") String tag,
            @Xml("step_name") @Refers(Refers.To.TARGET_STEP) String step,
            @Xml("step_description") String description) {}

    @Override
    public Plan bind(StepContext step) {
        Class<?> processor = processor(step.libraries());
        Schema output = (layout.dropInput ? Schema.EMPTY : step.input().parsed())
                .plus(layout.fields.stream()
                        .map(each -> step.conversions()
                                .newField(each.name, each.type)
                                .withSize(each.length, each.precision))
                        .toList());
        boolean laysOutItself = classes.stream().anyMatch(each -> each.source.contains("addValueMeta"));
        boolean rejectsOutput = classes.stream()
                .anyMatch(each -> REJECTING_OUTPUT.matcher(each.source).find());
        Schema rejected = rejectsOutput ? output : step.input().parsed();
        Operator.Pulling operator = (run, out) -> run(
                processor,
                new ClassHost(
                        run,
                        out,
                        new ClassHost.Layouts(output, rejected, laysOutItself, layout.dropInput),
                        new ClassHost.Tags(
                                byTag(parameters, Parameter::tag, Parameter::value),
                                byTag(infoSteps, Info::tag, Info::step),
                                byTag(targetSteps, Target::tag, Target::step))));
        return (laysOutItself ? Plan.pullingUnknown(operator) : Plan.pulling(output, operator)).rejecting(rejected);
    }

    private static <T> Map<String, String> byTag(List<T> items, Function<T, String> tag, Function<T, String> value) {
        return items.stream().collect(Collectors.toMap(tag, value, (_, later) -> later));
    }

    private Class<?> processor(ClassLoader libraries) {
        Class<?> latest;
        try {
            latest = compile(inOrder(classes), libraries);
        } catch (OnFirstRowException e) {
            throw new SetupException(e.getMessage(), e);
        }
        if (latest == null || !TransformClassBase.class.isAssignableFrom(latest)) {
            throw new SetupException("No class processes the rows.");
        }
        return latest;
    }

    /** As in Kettle, the helpers come first, by their names. */
    private static List<Definition> inOrder(List<Definition> classes) {
        return classes.stream()
                .sorted(Comparator.comparing(Definition::kind).thenComparing(Definition::name))
                .toList();
    }

    /** Each class sees those before it. Returns the last, or null. */
    private static Class<?> compile(List<Definition> classes, ClassLoader libraries) {
        Class<?> latest = null;
        for (Definition each : classes) {
            boolean helps = each.kind == Kind.HELPS;
            String constructor =
                    helps ? "" : "public " + each.name + "(" + ClassHost.class.getName() + " host) { super(host); }";
            latest = JavaSource.compile(
                    "The class " + each.name,
                    each.name,
                    helps ? Object.class : TransformClassBase.class,
                    new JavaSource.Body("", each.source, constructor),
                    latest == null ? libraries : latest.getClassLoader());
        }
        return latest;
    }

    @Override
    public void check(Draft draft) {
        Definition old = classes.get(draft.position());
        List<Definition> ordered = inOrder(classes);
        Class<?> before;
        try {
            before = compile(ordered.subList(0, ordered.indexOf(old)), draft.libraries());
        } catch (ScriptMistake e) {
            throw new SetupException(e.getMessage(), e);
        }
        compile(
                List.of(new Definition(old.name, old.kind, draft.code())),
                before == null ? draft.libraries() : before.getClassLoader());
    }

    @Override
    public String reading(Field field) {
        String getter = switch (field.type()) {
            case NONE, SERIALIZABLE, INTERNET_ADDRESS -> "Object";
            default -> field.type().toString();
        };
        return "get(Fields.In, " + JavaValues.quoted(field.name()) + ").get" + getter + "(row)";
    }

    @Override
    public List<String> givenNames() {
        return List.of("first", "data.inputRowMeta", "data.outputRowMeta", "Fields.In", "Fields.Out", "Fields.Info");
    }

    private static void run(Class<?> processor, ClassHost host) {
        try {
            host.drive((TransformClassBase)
                    processor.getConstructor(ClassHost.class).newInstance(host));
        } catch (InvocationTargetException e) {
            throw new SetupException(JavaSource.describe(e.getCause(), processor.getName(), 0), e.getCause());
        } catch (Exception | LinkageError | StackOverflowError e) {
            host.rethrowEngineFailure();
            throw new SamovarException(JavaSource.describe(e, processor.getName(), 0), e);
        }
    }

    @Override
    public List<String> functions() {
        return Stream.of(TransformClassBase.class.getMethods())
                .filter(method -> method.getDeclaringClass() != Object.class)
                .map(method -> method.getName()
                        + Stream.of(method.getParameterTypes())
                                .map(Class::getSimpleName)
                                .collect(Collectors.joining(", ", "(", ")")))
                .sorted()
                .toList();
    }
}
