package org.samovar.engine.sql.dialect;

import java.util.Set;

/** The words that a name must not be unless it is quoted, in lower case. */
final class ReservedWords {
    /** Those of H2, SQLite, Oracle and SQL Server that a table or column is likely to be called. */
    static final Set<String> COMMON = words("""
            access add all alter and any array as asc authorization begin between both by case cast check column comment
            commit constraint create cross current current_date current_time current_timestamp current_user cursor
            database date day default delete desc distinct drop else end except exists false fetch file for foreign from
            full function grant group having hour identity if in index inner insert intersect interval into is join key
            left level like limit minus minute mode month natural not null number of offset on open option or order outer
            percent plan primary procedure public references right row rows rule schema second select session set size
            some start table then to top transaction trigger true uid union unique update user using value values view
            when where window with year""");

    /** As MySQL 9 lists them in information_schema.keywords, after seven that it refuses without saying so there. */
    static final Set<String> MYSQL = words("""
            cube external manual parallel qualify sets tablesample
            accessible add all alter analyze and as asc asensitive before between bigint binary blob both by call
            cascade case change char character check collate column condition constraint continue convert create
            cross cume_dist current_date current_time current_timestamp current_user cursor database databases
            day_hour day_microsecond day_minute day_second dec decimal declare default delayed delete dense_rank
            desc describe deterministic distinct distinctrow div double drop dual each else elseif empty enclosed
            escaped except exists exit explain false fetch first_value float float4 float8 for force foreign from
            fulltext function generated get grant group grouping groups having high_priority hour_microsecond
            hour_minute hour_second if ignore in index infile inner inout insensitive insert int int1 int2 int3
            int4 int8 integer intersect interval into io_after_gtids io_before_gtids is iterate join json_table key
            keys kill lag last_value lateral lead leading leave left library like limit linear lines load localtime
            localtimestamp lock long longblob longtext loop low_priority match maxvalue mediumblob mediumint
            mediumtext middleint minute_microsecond minute_second mod modifies natural no_write_to_binlog not
            nth_value ntile null numeric of on optimize optimizer_costs option optionally or order out outer
            outfile over partition percent_rank precision primary procedure purge range rank read read_write reads
            real recursive references regexp release rename repeat replace require resignal restrict return revoke
            right rlike row row_number rows schema schemas second_microsecond select sensitive separator set show
            signal smallint spatial specific sql sql_big_result sql_calc_found_rows sql_small_result sqlexception
            sqlstate sqlwarning ssl starting stored straight_join system table terminated then tinyblob tinyint
            tinytext to trailing trigger true undo union unique unlock unsigned update usage use using utc_date
            utc_time utc_timestamp values varbinary varchar varcharacter varying virtual when where while window
            with write xor year_month zerofill""");

    /** As PostgreSQL 18 lists them in pg_get_keywords. */
    static final Set<String> POSTGRESQL = words("""
            all analyse analyze and any array as asc asymmetric authorization binary both case cast check collate
            collation column concurrently constraint create cross current_catalog current_date current_role
            current_schema current_time current_timestamp current_user default deferrable desc distinct do else end
            except false fetch for foreign freeze from full grant group having ilike in initially inner intersect
            into is isnull join lateral leading left like limit localtime localtimestamp natural not notnull null
            offset on only or order outer overlaps placing primary references returning right select session_user
            similar some symmetric system_user table tablesample then to trailing true union unique user using
            variadic verbose when where window with""");

    private ReservedWords() {}

    private static Set<String> words(String text) {
        return Set.of(text.split("\\s+"));
    }
}
