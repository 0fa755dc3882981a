package org.samovar.transform.text;

import org.apache.commons.text.similarity.LevenshteinDistance;

/** How many edits turn one text into another. */
public final class EditDistances {
    private EditDistances() {}

    public static long plain(String a, String b) {
        return LevenshteinDistance.getDefaultInstance().apply(a, b);
    }

    /** The optimal string alignment distance, in which swapping two neighbours is one edit. */
    public static long withSwaps(String a, String b) {
        int[][] recent = new int[3][b.length() + 1];
        for (int i = 0; i <= a.length(); i++) {
            int[] line = recent[i % 3];
            int[] above = recent[(i + 2) % 3];
            line[0] = i;
            for (int j = 1; j <= b.length(); j++) {
                line[j] = line[j - 1] + 1;
                if (i > 0) {
                    int replaced = above[j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
                    line[j] = Math.min(line[j], Math.min(above[j] + 1, replaced));
                }
                if (i > 1 && j > 1 && a.charAt(i - 1) == b.charAt(j - 2) && a.charAt(i - 2) == b.charAt(j - 1)) {
                    line[j] = Math.min(line[j], recent[(i + 1) % 3][j - 2] + 1);
                }
            }
        }
        return recent[a.length() % 3][b.length()];
    }
}
