import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/**
 * Compiles one program for each line of input: the output folder, the sources, "--" and the flags, separated by NULs.
 * For each it writes the compiler's errors, if any, and then a NUL.
 */
public class BatchCompiler {
    private static final JavaCompiler JAVAC = ToolProvider.getSystemJavaCompiler();
    private static final Set<String> CLASS_PATH_FLAGS = Set.of("-cp", "-classpath", "--class-path");

    // A file manager remembers its index of the JDK, but also its flags, so only jobs with equal flags share one.
    private static final ThreadLocal<Map<List<String>, StandardJavaFileManager>> FILE_MANAGERS =
            ThreadLocal.withInitial(HashMap::new);

    public static void main(String[] args) throws IOException {
        List<String> jobs = new BufferedReader(new InputStreamReader(System.in, UTF_8)).lines().toList();
        for (String report : jobs.parallelStream().map(BatchCompiler::report).toList()) {
            System.out.write((report.replace('\0', ' ') + '\0').getBytes(UTF_8));
        }
        System.out.flush();
    }

    private static String report(String job) {
        List<String> fields = List.of(job.split("\0"));
        int divider = fields.indexOf("--");
        try {
            return compile(Path.of(fields.get(0)), fields.subList(1, divider), fields.subList(divider + 1, fields.size()));
        } catch (IOException | RuntimeException e) {
            return e.toString();
        }
    }

    private static String compile(Path out, List<String> sources, List<String> given) throws IOException {
        List<String> flags = new ArrayList<>(List.of("-proc:none", "-nowarn", "-Xlint:none"));
        List<Path> classPath = List.of();
        for (int i = 0; i < given.size(); i++) {
            if (CLASS_PATH_FLAGS.contains(given.get(i))) {
                classPath = Arrays.stream(given.get(++i).split(File.pathSeparator)).map(Path::of).toList();
            } else {
                flags.add(given.get(i));
            }
        }
        StandardJavaFileManager files =
                FILE_MANAGERS.get().computeIfAbsent(flags, key -> JAVAC.getStandardFileManager(null, null, UTF_8));
        files.setLocationFromPaths(StandardLocation.CLASS_OUTPUT, List.of(Files.createDirectories(out)));
        files.setLocationFromPaths(StandardLocation.CLASS_PATH, classPath);
        StringWriter log = new StringWriter();
        boolean compiled = JAVAC.getTask(log, files, null, flags, null, files.getJavaFileObjectsFromStrings(sources)).call();
        return compiled ? "" : "javac failed:\n" + log;
    }
}
