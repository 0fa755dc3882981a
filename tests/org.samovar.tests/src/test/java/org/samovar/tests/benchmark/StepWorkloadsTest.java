package org.samovar.tests.benchmark;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.samovar.tests.kit.Trial;

class StepWorkloadsTest {
    @Test
    void everyStepOfTheProductHasOne() throws IOException {
        List<Class<? extends Record>> timed = StepWorkload.all().stream()
                .<Class<? extends Record>>map(
                        workload -> Trial.STEPS.step(workload.type()).orElseThrow())
                .toList();
        List<String> missing = Trial.STEPS.stepIds().stream()
                .filter(type -> Trial.STEPS
                        .step(type)
                        .filter(step -> !timed.contains(step) && !step.getName().startsWith("org.samovar.tests."))
                        .isPresent())
                .toList();
        assertEquals(List.of(), missing, "The steps that benchmark/steps.txt lacks");
    }

    @TestFactory
    Stream<DynamicTest> eachRunsItsStep() throws IOException {
        StepTimer timer = new StepTimer();
        return StepWorkload.all().stream()
                .filter(StepWorkload::canRun)
                .map(workload -> DynamicTest.dynamicTest(workload.type(), () -> {
                    assertTrue(
                            workload.directives().stream()
                                    .anyMatch(line -> line.matches(" *step \\w+ " + workload.type())),
                            workload.type());
                    assertDoesNotThrow(() -> timer.time(workload, 3), workload.type());
                }))
                .onClose(() -> assertDoesNotThrow(timer::close));
    }
}
