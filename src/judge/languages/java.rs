//! Java. The harness calls the method by reflection, so it may be private or nested.

use super::plan::{C_NOT_CODE, Input, Language, Plan, Recipe, words};

pub const JAVA: Language = Language {
    name: "Java",
    extensions: &["java"],
    not_code: C_NOT_CODE,
    definition: r"\b(?:int|long|boolean|Integer|Long|Boolean|String)\s+NAME\s*\(",
    noise: r"import java\.util\.\*; .* javafx\.util\.\*; ",
    installer: "",
    plan,
};

const HARNESS: &str = include_str!("../../../assets/harness/Harness.java");
const PAIR: &str = include_str!("../../../assets/harness/Pair.java");
const IMPORTS: &str = "import java.util.*; import java.util.function.*; import java.util.stream.*; \
                       import java.math.*; import javafx.util.*; ";
const PACKAGE: &str = r"(\bpackage\s+[\w.]+\s*;)";
/// A public class must have the name of its file.
const PUBLIC: &str = r"\b(public)\s+(?:(?:final|abstract)\s+)*(?:class|interface|enum|record)\b";
/// The place after the package and the imports.
const FIRST_MEMBER: &str = r"\A(?:\s*(?:package|import)\b[^;]*;)*()";

fn plan(input: &Input) -> Plan {
    let &Input { name, method, .. } = input;
    let mut edits = vec![(PACKAGE, ""), (PUBLIC, "")];
    let (mut class, mut closing) = (method.path("$"), "");
    if class.is_empty() {
        edits.push((FIRST_MEMBER, "class Solution { "));
        (class, closing) = ("Solution".to_owned(), "\n}");
    }
    let build = "javac -J-XX:TieredStopAtLevel=1 -nowarn -encoding UTF-8 -d . MazeTuiHarness.java MazeTui/Pair.java";
    let run = "java -Xss256m -Xmx1g -XX:+UseSerialGC -XX:-UsePerfData -cp . MazeTuiHarness";
    Plan {
        files: vec![
            ("MazeTuiHarness.java".into(), HARNESS.into()),
            ("MazeTui/Pair.java".into(), PAIR.into()),
            (name.into(), format!("{IMPORTS}{}{closing}", input.edited(&edits))),
        ],
        recipes: vec![Recipe {
            build: words(build, &[&name]),
            run: words(run, &[&class, &method.name]),
        }],
    }
}
