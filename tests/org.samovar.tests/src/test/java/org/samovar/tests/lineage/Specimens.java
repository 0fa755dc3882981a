package org.samovar.tests.lineage;

/** Transformations, written as step cases, that several tests share. */
final class Specimens {
    /** Both sides have an id, so the right one gets a suffix. */
    static final String JOIN = """
            rows left
              id:Integer | price:Integer
              1 | 10
            rows right
              id:Integer | city
              1 | Oslo
            step join MergeJoin
              <join_type>INNER</join_type><step1>left</step1><step2>right</step2>
              <keys_1><key>id</key></keys_1><keys_2><key>id</key></keys_2>
            step calc Calculator
              <calculation><field_name>label</field_name><calc_type>CONSTANT</calc_type><field_a>price</field_a>
              <value_type>String</value_type></calculation>
              <calculation><field_name>twice</field_name><calc_type>ADD</calc_type><field_a>price</field_a>
              <field_b>price</field_b><value_type>Integer</value_type><remove>Y</remove></calculation>
              <calculation><field_name>sum</field_name><calc_type>ADD</calc_type><field_a>twice</field_a>
              <field_b>id_1</field_b><value_type>Integer</value_type></calculation>
            step pick SelectValues
              <fields><field><name>id_1</name></field><field><name>sum</name><rename>price</rename></field>
              <field><name>label</name></field></fields>
            step order SortRows
              <fields><field><name>price</name></field></fields>
            hops left > join > calc > pick > order
            hops right > join
            """;

    static final String MAPPING = """
            child c.ktr
              step in MappingInput
                <fields><field><name>x</name><type>Integer</type></field></fields>
              step twice Calculator
                <calculation><field_name>y</field_name><calc_type>ADD</calc_type><field_a>x</field_a>
                <field_b>m</field_b><value_type>Integer</value_type></calculation>
              step out MappingOutput
            rows numbers
              n:Integer | m:Integer
              1 | 2
            step map SimpleMapping
              <filename>${DIR}/c.ktr</filename><mappings>
              <input><mapping><rename_on_output>Y</rename_on_output>
              <connector><parent>n</parent><child>x</child></connector></mapping></input>
              <output><mapping><connector><parent>y</parent><child>sum</child></connector></mapping></output></mappings>
            step order SortRows
              <fields><field><name>n</name></field><field><name>sum</name></field></fields>
            """;

    static final String SCRIPT = """
            rows numbers
              n:Integer | m:Integer
              1 | 2
            step code Janino
              <formula><field_name>more</field_name><value_type>Integer</value_type>
              <formula_string>n + 1</formula_string></formula>
            step order SortRows
              <fields><field><name>n</name></field><field><name>m</name></field></fields>
            """;

    private Specimens() {}
}
