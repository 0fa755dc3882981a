package org.samovar.flow.system;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.text.ParsePosition;
import java.text.SimpleDateFormat;
import java.util.Date;
import java.util.List;
import javax.management.JMException;
import javax.management.ObjectName;
import org.samovar.engine.Engine;
import org.samovar.engine.FlowFile;
import org.samovar.engine.Result;
import org.samovar.engine.RunStamp;
import org.samovar.engine.step.StepRun;
import org.samovar.engine.step.common.PlainText;

/** Finds the values of Get system info. */
final class Facts {
    private Facts() {}

    static Object value(Fact fact, StepRun run) throws IOException {
        return switch (fact.subject()) {
            case PERIOD ->
                Periods.edge(
                        fact.toString(), run.clock().now(), run.conversions().locale());
            case ARGUMENT -> {
                List<String> arguments = run.invocation().arguments();
                int index = fact.ordinal() - Fact.ARGUMENT_1.ordinal();
                yield index < arguments.size() && !arguments.get(index).isEmpty() ? arguments.get(index) : null;
            }
            case RUN -> ofRun(fact, run);
            case MACHINE -> ofMachine(fact, run);
            case RESULT -> ofResult(fact, run.invocation().previous());
        };
    }

    private static Object ofRun(Fact fact, StepRun run) {
        FlowFile file = run.invocation().file();

        Date started = new Date(run.startedAtMillis());
        return switch (fact) {
            case NOW -> new Date(run.clock().millis());
            case RUN_START -> started;
            case RANGE_START -> new Date(run.stamp().rangeStart());
            case RANGE_END -> new Date(run.stamp().rangeEnd());
            case JOB_RANGE_START ->
                run.jobStamp().map(job -> new Date(job.rangeStart())).orElse(null);
            case JOB_RANGE_END ->
                run.jobStamp().map(job -> new Date(job.rangeEnd())).orElse(null);
            case COPY -> (long) run.copy();
            case BATCH_ID -> run.stamp().batchId();
            case JOB_BATCH_ID -> run.jobStamp().map(RunStamp::batchId).orElse(0L);
            case NAME -> file.model().getName();
            case FILE_NAME -> file.location().uri();
            case MODIFIED_USER -> file.model().getModifiedUser();
            case MODIFIED_DATE ->
                new SimpleDateFormat(PlainText.DATE_MASK).parse(file.model().getModifiedDate(), new ParsePosition(0));
            case VERSION, BUILD_VERSION -> Engine.VERSION;
            default -> null;
        };
    }

    private static Object ofMachine(Fact fact, StepRun run) throws IOException {
        Runtime jvm = Runtime.getRuntime();
        String chosenName = run.variables().get("KETTLE_SYSTEM_HOSTNAME");
        return switch (fact) {
            case HOSTNAME, REAL_HOSTNAME ->
                chosenName == null || chosenName.isEmpty()
                        ? InetAddress.getLocalHost().getHostName()
                        : chosenName;
            case IP_ADDRESS -> address();
            case PID -> ProcessHandle.current().pid();
            case MAX_MEMORY -> jvm.maxMemory();
            case TOTAL_MEMORY -> jvm.totalMemory();
            case FREE_MEMORY -> jvm.freeMemory();
            case AVAILABLE_MEMORY -> jvm.freeMemory() + jvm.maxMemory() - jvm.totalMemory();
            case PROCESSORS -> (long) jvm.availableProcessors();
            case CPU_TIME -> systemFigure("ProcessCpuTime") / 1_000_000;
            case PHYSICAL_MEMORY -> systemFigure("TotalMemorySize");
            case FREE_PHYSICAL_MEMORY -> systemFigure("FreeMemorySize");
            case SWAP_SPACE -> systemFigure("TotalSwapSpaceSize");
            case FREE_SWAP_SPACE -> systemFigure("FreeSwapSpaceSize");
            default -> systemFigure("CommittedVirtualMemorySize");
        };
    }

    private static String address() throws IOException {
        return NetworkInterface.networkInterfaces()
                .flatMap(NetworkInterface::inetAddresses)
                .filter(address -> address instanceof Inet4Address && !address.isLoopbackAddress())
                .findFirst()
                .orElse(InetAddress.getLoopbackAddress())
                .getHostAddress();
    }

    private static long systemFigure(String name) throws IOException {
        try {
            ObjectName system = ManagementFactory.getOperatingSystemMXBean().getObjectName();
            return (Long) ManagementFactory.getPlatformMBeanServer().getAttribute(system, name);
        } catch (JMException e) {
            throw new IOException("This Java does not tell its " + name + ".", e);
        }
    }

    private static Object ofResult(Fact fact, Result result) {
        return switch (fact) {
            case RESULT_SUCCESS -> result.success();
            case RESULT_STOPPED -> false;
            case RESULT_EXIT_STATUS -> (long) result.exitStatus();
            case RESULT_ENTRY -> (long) result.entryNumber();
            case RESULT_ERRORS -> result.errors();
            case RESULT_ROWS -> (long) result.rows().size();
            case RESULT_FILES -> (long) result.files().list().size();
            case RESULT_FILES_RETRIEVED -> result.filesRetrieved();
            case RESULT_LOG -> result.log().get();
            default -> result.lines(Result.Lines.valueOf(fact.name().substring("LINES_".length())));
        };
    }
}
