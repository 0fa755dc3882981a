package org.samovar.transform.group;

import org.samovar.model.settings.Expand;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Xml;

/** One result that a grouping step computes for each group. */
public record Aggregate(
        @Xml("aggregate") @Refers(Refers.To.NEW_FIELD) String name,
        @Refers(Refers.To.INPUT_FIELD) String subject,
        @Xml("type") Function function,

        @Xml("valuefield") @Label("Separator or percentile") @Expand
        String argument) {

    /** Kettle's aggregate functions, under their names in its XML. */
    public enum Function {
        NONE,
        SUM,
        AVERAGE,
        MEDIAN,
        PERCENTILE,
        PERCENTILE_NEAREST_RANK,
        MIN,
        MAX,
        /** The values that are not null. */
        COUNT_ALL,
        /** The rows. */
        COUNT_ANY,
        COUNT_DISTINCT,
        CONCAT_COMMA,
        CONCAT_STRING,
        FIRST,
        LAST,
        FIRST_INCL_NULL,
        LAST_INCL_NULL,
        CUM_SUM,
        CUM_AVG,
        STD_DEV,
        STD_DEV_SAMPLE;

        boolean counts() {
            return this == COUNT_ALL || this == COUNT_ANY || this == COUNT_DISTINCT;
        }

        boolean concatenates() {
            return this == CONCAT_COMMA || this == CONCAT_STRING;
        }

        boolean isCumulative() {
            return this == CUM_SUM || this == CUM_AVG;
        }
    }
}
