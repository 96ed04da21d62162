#include "results.hpp"

#include <gmock/gmock.h>

#include <thread>

// How a command ends when the world turns against it.

namespace lipout {
namespace {

const std::string endless_table = "<(echo ball_speed_mph,launch_deg,spin_rpm; yes 5,0,0 2>&-)";

TEST(Endings, EveryCommandThatPrintsReportsAFullDiskAndLeavesAClosedPipeQuietly) {
    for (const std::string command :
         {"--help", "list", "manual", "completion bash", "inspect links",
          "drop nested --seconds 0.1", "shot --speed 9 --launch 9 --spin 9",
          "compare <(echo ball_mph,vla,spin,carry_m,hla,axis; echo 9,9,9,1,0,0)"}) {
        EXPECT_TRUE(refused(run_script("$0 " + command + " > /dev/full"), 1, "no space left"))
            << command;
        const Finished closed = run_script("exec 3> >(true); wait $!; $0 " + command + " >&3");
        EXPECT_EQ(closed.status, 0) << command;
        EXPECT_EQ(closed.err, "") << command;
    }
}

TEST(Endings, AReaderThatLeavesEndsAnEndlessRun) {
    const Finished run = run_script("$0 simulate " + endless_table + " | head -3");
    EXPECT_EQ(run.status, 0);
    EXPECT_EQ(csv_rows(run.out).size(), 2U);
}

TEST(Endings, AFileCalledDevStdoutEndsAsStandardOutputDoes) {
    const std::string trace = "$0 shot --speed 150 --launch 12 --spin 3000 --trace /dev/stdout";
    const Finished closed = run_script("exec 3> >(true); wait $!; " + trace + " >&3");
    EXPECT_EQ(closed.status, 0);
    EXPECT_EQ(closed.err, "");
    EXPECT_TRUE(refused(run_script("ulimit -f 1; " + trace), 1, "cannot be written"));
}

TEST(Endings, AClosedStreamIsAnErrorOnlyIfResultsWouldBeLost) {
    EXPECT_TRUE(refused(run_script("$0 list >&-"), 1, "standard output: cannot be written"));
    EXPECT_EQ(run_script("$0 list <&- 2>&-").status, 0);
}

TEST(Endings, ATableIsNotFedItsOwnResults) {
    const Finished run = run_script(R"(
        printf 'ball_speed_mph,launch_deg,spin_rpm\n9,9,9\n' > a.csv
        ulimit -f 20; $0 simulate a.csv >> a.csv; echo $? $(wc -l < a.csv))");
    EXPECT_EQ(run.out, "1 2\n");
    EXPECT_THAT(run.err, testing::HasSubstr("a.csv: is also the output"));
}

TEST(Endings, NoCommandWritesOverWhatItReads) {
    const TemporaryFolder folder;
    const std::string file = folder.write("a.png", "precious");
    for (const std::string command :
         {"outline % --out", "rod % --out", "drop % --out", "compare % --plot", "autoplay % --save",
          "shot --speed 9 --launch 9 --spin 9 --terrain % --plot",
          "shot --speed 9 --launch 9 --spin 9 --terrain % --trace"}) {
        const std::size_t gap = command.find('%');
        EXPECT_TRUE(refused(run_words(command.substr(0, gap),
                                      {file, command.substr(gap + 2), folder.path("./a.png")}),
                            1, "would be lost"))
            << command;
    }
    EXPECT_EQ(contents_of(file), "precious");
}

TEST(Endings, AFileWithNowhereToGoIsRefusedBeforeTheWork) {
    EXPECT_TRUE(refused(run_words("autoplay meadow --save no/round.json"), 1, "does not exist"));
    EXPECT_TRUE(refused(run_words("autoplay meadow --save ."), 1, "is a directory"));
}

TEST(Endings, AFileThatDoesNotFitLeavesTheOldOneAndNothingElse) {
    const Finished run = run_script(R"(
        echo old > shot.png
        (ulimit -f 4; $0 shot --speed 99 --launch 9 --spin 9 --plot shot.png)
        echo $? $(cat shot.png) $(ls -A | grep -c -e png -e part))");
    EXPECT_EQ(run.out, "1 old 1\n");
    EXPECT_THAT(run.err, testing::HasSubstr("shot.png: cannot be written"));
}

TEST(Endings, RowsThatDoNotFitAreNotLeftHalfWritten) {
    const Finished run = run_script("ulimit -f 100; $0 simulate " + endless_table);
    EXPECT_EQ(run.status, 1);
    EXPECT_TRUE(run.out.ends_with('\n'));
}

TEST(Endings, AnInterruptLeavesWholeRowsAndAStatusThatIsNoSignal) {
    for (const int signal : {SIGINT, SIGTERM}) {
        Process process({"bash", "-c", "exec $0 simulate " + endless_table, lipout_executable()});
        for (int wait = 0; wait < 6000 && process.out().size() < 1000; ++wait) {
            std::this_thread::sleep_for(std::chrono::milliseconds{10});
        }
        const Finished run = process.stop(signal);
        EXPECT_EQ(run.status, 1);
        EXPECT_THAT(run.err, testing::EndsWith("lipout: interrupted\n"));
        EXPECT_TRUE(run.out.ends_with(",fairway\n"));
    }
}

TEST(Endings, AnInterruptedImportLeavesTheOldCourseAndNothingElse) {
    // Opening the pipe waits for the import to open it too, so the signal comes in mid-read.
    const Finished run = run_script(R"(
        mkdir work; cd work; mkfifo map.osm; echo old > поле.lipout
        $0 import map.osm --out поле.lipout &
        exec 3> map.osm; kill -INT $!; wait $!
        echo $? $(cat поле.lipout) $(ls -A | wc -l))");
    EXPECT_EQ(run.out, "1 old 2\n");
    EXPECT_EQ(run.err, "lipout: interrupted\n");
}

void expect_read_and_written(const std::string& name) {
    const TemporaryFolder folder;
    const std::string table = "ball_speed_mph,launch_deg,spin_rpm,carry_yd\n99,20,5000,130\n";
    const std::string plot = folder.path(name + ".png");
    EXPECT_EQ(run_words("compare", {folder.write(name + ".csv", table), "--plot", plot}).status, 0);
    EXPECT_THAT(contents_of(plot), testing::StartsWith("\x89PNG")) << name;
}

TEST(Endings, PathsInAnyScriptAreReadWrittenAndNamed) {
    for (const std::string name : {"ゴルフ 練習", "гольф", "جولف"}) {
        expect_read_and_written(name);
    }
    EXPECT_TRUE(refused(run_words("simulate ゴルフ.csv"), 1, "ゴルフ.csv: no such file"));
}

TEST(Endings, PathThatIsNotUtf8IsReadAndWritten) {
    expect_read_and_written("caf\xE9");
}

}  // namespace
}  // namespace lipout
