package org.samovar.engine.sql.dialect;

/**
 * What decides whether rows may go to a table in sets.
 *
 * @param strict a statement of several rows refuses each value that one of a single row would
 * @param undoable a rollback takes back what was written
 * @param ordered the order of writes to different rows can show, as through a trigger
 * @param plain nothing happens on an INSERT that a bulk load would leave out
 */
public record TableTraits(boolean strict, boolean undoable, boolean ordered, boolean plain) {}
