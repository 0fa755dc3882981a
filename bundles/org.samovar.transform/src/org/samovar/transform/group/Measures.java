package org.samovar.transform.group;

import java.util.function.Function;
import org.samovar.core.SamovarException;
import org.samovar.core.convert.Conversions;
import org.samovar.core.value.Field;
import org.samovar.core.value.Schema;
import org.samovar.core.value.ValueType;
import org.samovar.engine.memory.Workspace;
import org.samovar.engine.step.StepContext;

/** Binds aggregates to a step's input. */
final class Measures {
    private final Schema input;
    private final Conversions conversions;
    private final boolean inheritMasks;
    private final boolean sumsAreNumbers;
    private final boolean nullIsSmallest;
    private final boolean nullsAreZero;

    /**
     * Kettle has two ways to describe a result. In one it keeps its subject's mask. In the other it keeps the length
     * and precision, and a value that is picked keeps its whole format.
     */
    Measures(StepContext step, Schema input, boolean inheritMasks, boolean sumsAreNumbers) {
        this.input = input;
        this.inheritMasks = inheritMasks;
        this.sumsAreNumbers = sumsAreNumbers;
        conversions = step.conversions();
        nullIsSmallest = step.variables().isOn("KETTLE_AGGREGATION_MIN_NULL_IS_VALUED");
        nullsAreZero = step.variables().isOn("KETTLE_AGGREGATION_ALL_NULLS_ARE_ZERO");
    }

    Measure bind(Aggregate aggregate) {
        Measure measure = aggregate.function() == Aggregate.Function.COUNT_ANY
                ? rowCount(aggregate.name())
                : bind(aggregate, input.indexOf(aggregate.subject()));
        return nullsAreZero && !aggregate.function().isCumulative() ? measure.zeroForNull() : measure;
    }

    Measure rowCount(String name) {
        return new Measure(conversions.newField(name, ValueType.INTEGER), _ -> new Count(null), null);
    }

    private Measure bind(Aggregate aggregate, int index) {
        Field field = input.field(index);
        Subject plain = Subject.of(index, field, field.type(), conversions);
        Aggregate.Function function = aggregate.function();
        return switch (function) {
            case SUM, CUM_SUM -> sum(aggregate, plain, false);
            case AVERAGE, CUM_AVG -> sum(aggregate, plain, true);
            case COUNT_ALL -> computed(aggregate, field, ValueType.INTEGER, _ -> new Count(plain));
            case COUNT_DISTINCT ->
                computed(aggregate, field, ValueType.INTEGER, workspace -> new DistinctCount(plain, workspace));
            case MEDIAN, PERCENTILE, PERCENTILE_NEAREST_RANK -> percentile(aggregate, as(plain, ValueType.NUMBER));
            case STD_DEV, STD_DEV_SAMPLE -> deviation(aggregate, as(plain, ValueType.NUMBER));
            case CONCAT_COMMA -> concatenation(aggregate, as(plain, ValueType.STRING), ", ");
            case CONCAT_STRING -> concatenation(aggregate, as(plain, ValueType.STRING), aggregate.argument());
            case MIN -> picked(aggregate, field, _ -> new Extreme(plain, false, nullIsSmallest, conversions));
            case MAX -> picked(aggregate, field, _ -> new Extreme(plain, true, false, conversions));
            case FIRST -> picked(aggregate, field, _ -> new Pick(plain, false, false));
            case LAST -> picked(aggregate, field, _ -> new Pick(plain, true, false));
            case FIRST_INCL_NULL -> picked(aggregate, field, _ -> new Pick(plain, false, true));
            case LAST_INCL_NULL -> picked(aggregate, field, _ -> new Pick(plain, true, true));
            case NONE, COUNT_ANY -> throw new SamovarException("The aggregate '" + aggregate.name() + "' has no type.");
        };
    }

    private Subject as(Subject plain, ValueType type) {
        return Subject.of(plain.index(), plain.field(), type, conversions);
    }

    private Measure sum(Aggregate aggregate, Subject plain, boolean average) {
        Subject subject = plain.type().isNumeric() && !sumsAreNumbers ? plain : as(plain, ValueType.NUMBER);
        boolean fractional = aggregate.function() == Aggregate.Function.CUM_AVG && subject.type() == ValueType.INTEGER;
        ValueType type = fractional ? ValueType.NUMBER : subject.type();
        return computed(aggregate, plain.field(), type, _ -> Sum.of(subject, average));
    }

    private Measure percentile(Aggregate aggregate, Subject subject) {
        double percent = aggregate.function() == Aggregate.Function.MEDIAN ? 50 : percentOf(aggregate);
        Percentile.Method method = aggregate.function() == Aggregate.Function.PERCENTILE_NEAREST_RANK
                ? Percentile.Method.NEAREST_RANK
                : Percentile.Method.INTERPOLATED;
        return computed(
                aggregate,
                subject.field(),
                ValueType.NUMBER,
                workspace -> new Percentile(subject, percent, method, workspace));
    }

    private static double percentOf(Aggregate aggregate) {
        String problem = "The percentile of '" + aggregate.name() + "' is '" + aggregate.argument()
                + "', but must be a number above 0 and up to 100.";
        try {
            double percent = Double.parseDouble(aggregate.argument());
            if (percent > 0 && percent <= 100) {
                return percent;
            }
        } catch (NumberFormatException e) {
            throw new SamovarException(problem, e);
        }
        throw new SamovarException(problem);
    }

    private Measure deviation(Aggregate aggregate, Subject subject) {
        boolean ofSample = aggregate.function() == Aggregate.Function.STD_DEV_SAMPLE;
        return computed(aggregate, subject.field(), ValueType.NUMBER, _ -> new StandardDeviation(subject, ofSample));
    }

    private Measure concatenation(Aggregate aggregate, Subject subject, String separator) {
        return computed(aggregate, subject.field(), ValueType.STRING, _ -> new Concatenation(subject, separator));
    }

    private Measure computed(
            Aggregate aggregate, Field subject, ValueType type, Function<Workspace, Accumulator> start) {
        Field field = conversions.newField(aggregate.name(), type);
        if (!aggregate.function().counts()) {
            field = inheritMasks ? field.withSize(-1, -1) : field.withSize(subject.length(), subject.precision());
        }
        return new Measure(inheritMasks ? withMaskOf(subject, field) : field, start, null);
    }

    /** Kettle would also print a count or a median by the mask of a date. */
    private static Field withMaskOf(Field subject, Field field) {
        boolean fits = subject.type().isTemporal() == field.type().isTemporal();
        return fits ? field.withMask(subject.format().mask()) : field;
    }

    private Measure picked(Aggregate aggregate, Field subject, Function<Workspace, Accumulator> start) {
        Field field = subject.withName(aggregate.name());
        if (inheritMasks) {
            Field fresh = computed(aggregate, subject, subject.type(), start).field();
            field = field.withSize(-1, -1).withFormat(fresh.format()).withOrdering(fresh.ordering());
        }
        return new Measure(field, start, null);
    }
}
