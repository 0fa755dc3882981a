package org.samovar.engine.step;

import java.util.List;
import org.samovar.core.value.Schema;
import org.samovar.engine.sql.Database;

/** A step that writes to a table, and can tell an editor what that table must have. */
public interface TableNeeds extends DatabaseStep {
    /** The statements that would make the table fit these input fields. They are not run. */
    List<String> ddl(Database database, Schema input);
}
