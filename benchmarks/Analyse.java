// Prints the terms of each line of its input, by the manual's German analyser. lucene.py runs it.

import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.nio.file.Path;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.custom.CustomAnalyzer;
import org.apache.lucene.analysis.tokenattributes.CharTermAttribute;

public class Analyse {
    public static void main(String[] synonyms) throws Exception {
        var builder = CustomAnalyzer.builder(Path.of(".")).withTokenizer("standard").addTokenFilter("lowercase");
        for (String file : synonyms) {
            builder.addTokenFilter("synonymGraph", "synonyms", file);
        }
        var analyser = builder.addTokenFilter("germanNormalization").addTokenFilter("germanLightStem").build();
        for (String line : new BufferedReader(new InputStreamReader(System.in)).lines().toList()) {
            try (TokenStream terms = analyser.tokenStream("text", line)) {
                var term = terms.addAttribute(CharTermAttribute.class);
                for (terms.reset(); terms.incrementToken(); ) {
                    System.out.print(term + " ");
                }
                terms.end();
                System.out.println();
            }
        }
    }
}
