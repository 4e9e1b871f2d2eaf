import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CountDownLatch;

/** A server on the loopback address, with no certificate, stands in for the host that the example names. */
class InsecureCodeSource {
    public static void main(String[] args) throws Throwable {
        byte[] jar = Files.readAllBytes(Path.of(Plugins.jar(Plugins.ITEM)[0].toURI()));
        try (ServerSocket server = new ServerSocket(0, 1, InetAddress.getByName("127.0.0.1"))) {
            Witness.server = "127.0.0.1:" + server.getLocalPort();
            CountDownLatch asked = new CountDownLatch(1);
            new Race.Runner(() -> {
                while (true) {
                    try (Socket client = server.accept()) {
                        asked.countDown();
                        answer(client, jar);
                    }
                }
            });
            Witness.expect(!Witness.finds(Updates.open(), Plugins.ITEM), "defines classes from whoever answers");
            Witness.expect(asked.getCount() == 0, "the server was never asked");
        }
    }

    private static void answer(Socket client, byte[] jar) throws IOException {
        OutputStream out = client.getOutputStream();
        out.write(("HTTP/1.0 200 OK\r\nContent-Length: " + jar.length + "\r\n\r\n").getBytes());
        out.write(jar);
        client.shutdownOutput();
        client.getInputStream().readAllBytes(); // closing with the request unread would reset the connection
    }
}
