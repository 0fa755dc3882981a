package org.samovar.script.javascript;

import java.io.IOException;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.mozilla.javascript.Context;
import org.mozilla.javascript.LambdaFunction;
import org.mozilla.javascript.ScriptableObject;
import org.mozilla.javascript.Undefined;
import org.samovar.core.SamovarException;
import org.samovar.engine.VariableScope;
import org.samovar.engine.log.LogLevel;
import org.samovar.engine.sql.Database;
import org.samovar.script.Functions;
import org.samovar.script.JavaValues;
import org.samovar.script.kettle.RowDataUtil;
import org.samovar.script.shell.Processes;

/** Kettle's functions for scripts. Those here deal with the step and its run. */
final class Library {
    private static final Map<String, LogLevel> LEVELS = Map.of(
            "e",
            LogLevel.ERROR,
            "m",
            LogLevel.MINIMAL,
            "b",
            LogLevel.BASIC,
            "l",
            LogLevel.DETAILED,
            "d",
            LogLevel.DEBUG,
            "r",
            LogLevel.ROWLEVEL);
    private static final Map<String, VariableScope> SCOPES = Map.of(
            "s",
            VariableScope.JVM,
            "r",
            VariableScope.ROOT_JOB,
            "p",
            VariableScope.PARENT_JOB,
            "g",
            VariableScope.GP_JOB);

    private Library() {}

    static Functions<Call> create() {
        Functions<Call> library = new Functions<>();
        TextFunctions.addTo(library);
        DateFunctions.addTo(library);
        FileFunctions.addTo(library);
        addRows(library);
        addSurroundings(library);
        return library;
    }

    static void install(ScriptableObject scope, ScriptRun script) {
        create().all()
                .forEach((name, function) -> scope.defineProperty(
                        name,
                        new LambdaFunction(scope, name, function.least(), (context, _, _, arguments) -> {
                            function.objection(arguments.length).ifPresent(problem -> {
                                throw Context.reportRuntimeError(problem);
                            });
                            try {
                                return Context.javaToJS(
                                        function.body().apply(new Call(script, arguments)), scope, context);
                            } catch (IOException
                                    | SamovarException
                                    | IllegalArgumentException
                                    | IndexOutOfBoundsException e) {
                                throw Context.reportRuntimeError(name + ": " + e.getMessage());
                            }
                        }),
                        ScriptableObject.DONTENUM));
    }

    /** A body that gives nothing. */
    static Functions.Body<Call> action(Action action) {
        return call -> {
            action.run(call);
            return Undefined.instance;
        };
    }

    /** What a function without a result does. */
    @FunctionalInterface
    interface Action {
        void run(Call call) throws IOException;
    }

    private static void addRows(Functions<Call> library) {
        library.define("getInputRowMeta()", call -> call.script().step().getInputRowMeta());
        library.define("getOutputRowMeta()", call -> call.script().step().getOutputRowMeta());
        library.define(
                "createRowCopy(size)",
                call -> RowDataUtil.createResizedCopy(call.script().row(), call.whole(0)));
        library.define(
                "putRow(row)",
                action(call -> call.script()
                        .put(
                                Stream.of((Object[]) Context.jsToJava(call.arguments()[0], Object[].class))
                                        .map(JsValues::plain)
                                        .toArray(),
                                -1)));
        library.define("getProcessCount(kind)", call -> (double)
                switch (call.unit(0)) {
                    case "r" -> call.script().step().getLinesRead();
                    case "w" -> call.script().step().getLinesWritten();
                    case "e" -> call.script().step().getLinesRejected();
                    default -> 0;
                });
        library.define(
                "LoadScriptFromTab(name, ...)",
                action(call -> IntStream.range(0, call.size())
                        .forEach(i -> call.script().settings().scripts().stream()
                                .filter(tab -> tab.name().equals(call.text(i)))
                                .findFirst()
                                .ifPresentOrElse(
                                        tab -> call.script().load(tab.code(), tab.title()),
                                        () -> call.run()
                                                .log()
                                                .warn("there is no script '" + call.text(i) + "' to load.")))));
        library.define("fireToDB(connection, sql)", call -> {
            try (Database database =
                    call.run().connections().open(call.text(0), call.run().conversions())) {
                return database.rows(call.text(1)).stream()
                        .map(row -> Stream.of(row.batch().row(row.index(), row.schema()))
                                .map(JavaValues::shown)
                                .toArray())
                        .toArray(Object[][]::new);
            }
        });
    }

    private static void addSurroundings(Functions<Call> library) {
        library.define("getTransformationName()", call -> call.script().step().getName());
        library.define(
                "getVariable(name, ifAbsent)", call -> call.script().step().getVariable(call.text(0), call.text(1)));
        library.define(
                "setVariable(name, value, scope)",
                action(call -> call.run()
                        .setVariable(
                                call.text(0),
                                call.text(1),
                                Optional.ofNullable(SCOPES.get(call.text(2)))
                                        .orElseThrow(() -> new SamovarException("the scope is s, r, p or g.")))));
        library.define("getEnvironmentVar(name)", call -> call.script().step().getVariable(call.text(0), ""));
        library.define(
                "setEnvironmentVar(name, value)",
                action(call -> call.run().setVariable(call.text(0), call.text(1), VariableScope.JVM)));
        library.define(
                "writeToLog(level?, message)",
                action(call -> call.run()
                        .log()
                        .write(
                                call.size() == 1
                                        ? LogLevel.DEBUG
                                        : LEVELS.getOrDefault(call.unit(0), LogLevel.ROWLEVEL),
                                call.text(call.size() - 1))));
        library.define("Alert(message?, ...)", action(call -> call.run().log().write(LogLevel.DETAILED, call.text(0))));
        library.define("print(...)", action(call -> System.out.print(joined(call))));
        library.define("println(...)", action(call -> System.out.println(joined(call))));
        library.define(
                "execProcess(command)",
                Call.strict(call -> Processes.capture(
                                List.of(StringUtils.split(call.text(0))),
                                "",
                                call.run().workspace()::checkRunning)
                        .output()));
        library.define("sendMail(...)", _ -> {
            throw new SamovarException("Samovar does not have this function. Send mail from a job.");
        });
        library.define("resolveIP(host, kind)", call -> {
            try {
                InetAddress address = InetAddress.getByName(call.text(0));
                String found = call.text(1).equals("IP") ? address.getHostName() : address.getHostAddress();
                return found.equals(call.text(0)) ? "-" : found;
            } catch (UnknownHostException _) {
                return "-";
            }
        });
    }

    private static String joined(Call call) {
        return IntStream.range(0, call.size()).mapToObj(call::text).collect(Collectors.joining());
    }
}
