package org.samovar.repository.mapping;

import org.samovar.model.xml.Tag;

/** What a step's or entry's attributes point to in other tables. */
interface Links {
    /** -1 if the repository has no such connection. */
    long saveConnection(String name);

    /** Blank if there is none. */
    String loadConnection(long id);

    /** What Kettle has no columns for goes into the attributes. */
    long saveCondition(Tag condition, Attributes more);

    void loadCondition(long id, Tag condition, Attributes more);
}
