//! Java and Kotlin.

use std::ffi::OsString;
use std::io;
use std::path::Path;

use super::main_class::MainClass;
use super::{Allowance, Built, Unit, command, words};
use crate::Run;
use crate::run::program::{BuildFolder, Harness, Note};

/// The build folder, relative to a run's folder. An absolute path may hold a `:`, which would split
/// the class path.
const BUILD_FOLDER: &str = "..";

const HARNESS: &str = "gridlab_harness/Warm.java";

pub static JAVA: Unit = Unit {
    title: "Java",
    names: &["java"],
    extensions: &["java"],
    tools: &["java", "javac", "kotlinc"],
    time: Allowance { factor: 2, extra: 1 },
    memory: Allowance { factor: 2, extra: 16 },
    headroom_mb: 128,
    empty_program: "class Main { public static void main(String[] arguments) {} }",
    exception_marks: &["Exception in thread \""],
    build: build_java,
};

pub static KOTLIN: Unit = Unit {
    title: "Kotlin",
    names: &["kotlin", "kt"],
    extensions: &["kt"],
    empty_program: "fun main() {}",
    build: build_kotlin,
    ..JAVA
};

/// The commands of one Java installation.
struct Jdk {
    java: OsString,
    javac: OsString,
}

impl Jdk {
    /// Fails unless a JVM starts with the online judge's options.
    fn find(folder: &mut BuildFolder) -> io::Result<Self> {
        let question = ["-XshowSettings:properties", "-version"];
        let home = folder.ask("java", &question, Some("java.home = "))?;
        // Up to Java 8, the runtime has a folder of its own in the JDK.
        let root = home.parent().filter(|_| home.ends_with("jre")).unwrap_or(&home);
        let java = folder.tool("java", home.join("bin/java"));
        let jdk = Self { java, javac: folder.tool("javac", root.join("bin/javac")) };
        folder.set_variable("JAVA_HOME", &home);
        folder.require([jdk.java(folder.budget.memory_mb), command!["-version"]].concat())?;
        Ok(jdk)
    }

    /// With options that make its own JVM start quickly.
    fn javac(&self) -> Vec<OsString> {
        let quick = command![&self.javac, "-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC"];
        [quick, command!["-J-Duser.language=en", "-nowarn", "-proc:none", "-d", "."]].concat()
    }

    /// With the online judge's options.
    fn java(&self, heap_mb: u64) -> Vec<OsString> {
        command![
            &self.java,
            "-XX:+UseSerialGC",
            "-XX:-UsePerfData",
            "-Xss512m",
            format!("-Xmx{heap_mb}m"),
            // A small young generation leaves nearly all of the heap to large arrays.
            format!("-Xmn{}k", heap_mb * 1024 / 10),
            "-DONLINE_JUDGE=1",
            "-DBOJ=1",
            // The JVM does not take these two from the environment.
            "-Duser.home=.",
            "-Djava.io.tmpdir=.",
        ]
    }
}

fn build_java(folder: &mut BuildFolder) -> io::Result<Built> {
    folder.convert_korean_code_page();
    let jdk = Jdk::find(folder)?;
    add_harness(folder, &jdk, BUILD_FOLDER)?;
    // The file must be named after the public class. If this guess is wrong, `javac` tells the name.
    let source = String::from_utf8_lossy(&folder.text);
    let guess = source.lines().find_map(|line| words(line.strip_prefix("public class ")?).next());
    let mut public = guess.unwrap_or("Main").to_owned();
    let mut compiled = compile_java(folder, &jdk, &public)?;
    if let Some(wanted) = compiled.as_ref().err().and_then(|run| wanted_name(&run.messages)) {
        public = wanted;
        compiled = compile_java(folder, &jdk, &public)?;
    }
    let main = MainClass::find(folder.path(), &public);
    if main.name != "Main" || !main.has_classic_main {
        folder.notes.insert(0, Note::NotMain);
    }
    if let Some(harness) = &mut folder.harness {
        harness.command.push(main.name.clone().into());
    }
    let java = jdk.java(folder.budget.memory_mb);
    Ok(compiled.map(|_| [java, command!["-cp", BUILD_FOLDER, main.name]].concat()))
}

fn compile_java(
    folder: &mut BuildFolder,
    jdk: &Jdk,
    public: &str,
) -> io::Result<Result<Run, Box<Run>>> {
    let copy = format!("{public}.java");
    folder.copy_as(&copy)?;
    // Latin-1 takes any bytes, such as comments in another code page.
    let encoding = if str::from_utf8(&folder.text).is_ok() { "UTF-8" } else { "ISO-8859-1" };
    let compile = [jdk.javac(), command!["-encoding", encoding, copy]].concat();
    // `javac` is slow to start, so the first try takes the harness along.
    let harness = folder.harness.as_ref().map(|_| HARNESS.into()).into_iter().collect();
    let refusal =
        match folder.compile([compile.clone(), harness, command!["--release", "15"]].concat())? {
            Err(refusal) if wanted_name(&refusal.messages).is_none() => refusal,
            settled => return Ok(settled),
        };
    // An error that names no line of the source comes from an older `javac`.
    if refusal.messages.contains(&format!("{}:", folder.name.display())) {
        folder.notes.push(Note::NeedsNewerJava);
    }
    Ok(folder.compile(compile)?.inspect(|_| compile_harness(folder, jdk)))
}

/// The messages quote the source too, so only the characters of a name are taken from them.
fn wanted_name(messages: &str) -> Option<String> {
    let (_, rest) = messages.split_once("should be declared in a file named ")?;
    let is_in_a_name = |letter: &char| letter.is_alphanumeric() || "_$".contains(*letter);
    Some(rest.chars().take_while(is_in_a_name).collect())
}

fn build_kotlin(folder: &mut BuildFolder) -> io::Result<Built> {
    folder.convert_korean_code_page();
    folder.copy_as("Main.kt")?;
    // Like those of `javac`, these options halve the time. The heap is the size that `kotlinc` asks for.
    folder.set_variable("JAVA_OPTS", "-Xms512M -Xmx512M -XX:TieredStopAtLevel=1 -XX:+UseSerialGC");
    // `kotlinc` is a script that starts a jar from its own folder `lib`. A dry run saves two seconds,
    // but Java 8 must be told to ignore that option.
    let dry_run = ["-J-XX:+IgnoreUnrecognizedVMOptions", "-J--dry-run"];
    let question = [&["-J-XshowSettings:properties"], &dry_run[..], &["-version"]].concat();
    let library = folder.ask("kotlinc", &question, Some("java.class.path = "))?;
    let home = library.ancestors().nth(2).unwrap_or(Path::new(""));
    let kotlinc = folder.tool("kotlinc", home.join("bin/kotlinc"));
    let jdk = Jdk::find(folder)?;
    let kotlinc = command![kotlinc, "-nowarn", "-include-runtime", "-d", "main.jar", "Main.kt"];
    let compiled = folder.compile(kotlinc)?;
    let java = jdk.java(folder.budget.memory_mb);
    let jar = format!("{BUILD_FOLDER}/main.jar");
    add_harness(folder, &jdk, &jar)?;
    let built = compiled.map(|_| [java, command!["-jar", jar]].concat());
    Ok(built.inspect(|_| compile_harness(folder, &jdk)))
}

/// If this fails, as it does without `javac`, there are no warm runs.
fn compile_harness(folder: &mut BuildFolder, jdk: &Jdk) {
    let javac = [jdk.javac(), command![HARNESS]].concat();
    folder.harness = folder.harness.take().filter(|_| folder.require(javac).is_ok());
}

/// A source with one of these words always runs in a fresh JVM. It might bypass `System.in` and
/// `System.out`, or change a reused JVM for the next input.
const BEYOND_THE_HARNESS: &str = "FileDescriptor /dev/ /proc/ console inheritedChannel getRuntime \
    ProcessBuilder setProperty setProperties setDefault SecurityManager UncaughtException reflect \
    setAccessible Unsafe StackOverflowError OutOfMemoryError Throwable";

fn add_harness(folder: &mut BuildFolder, jdk: &Jdk, class_path: &str) -> io::Result<()> {
    let source = String::from_utf8_lossy(&folder.text);
    // `catch (Throwable e)` rules out a reused JVM, but `throws Throwable` is harmless.
    let source = source.replace("throws Throwable", "");
    if BEYOND_THE_HARNESS.split(' ').any(|word| source.contains(word)) {
        return Ok(());
    }
    folder.add_file(HARNESS, include_str!("Warm.java"))?;
    let warm = command!["-cp", BUILD_FOLDER, "gridlab_harness.Warm", class_path];
    folder.harness = Some(Harness {
        // Use only the quick JIT compiler, and late. Classes are reloaded for each input, so optimising them
        // would take longer than it saves.
        command: [
            jdk.java(folder.budget.memory_mb / 4),
            command!["-XX:TieredStopAtLevel=1", "-XX:CompileThresholdScaling=5"],
            warm,
        ]
        .concat(),
        needs_new_seeds: false,
    });
    Ok(())
}
